# Prints the first objection that Python 3.5 would have to the source that is named as the argument.
import ast
import sys

with open(sys.argv[1], "rb") as source:
    try:
        tree = ast.parse(source.read(), feature_version=(3, 5))
    except SyntaxError as error:
        print("line %s: %s" % (error.lineno, error.msg))
    else:
        # Since 3.12 the parser takes f-strings under every feature version.
        lines = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
        if lines:
            print("line %s: f-strings need Python 3.6" % min(lines))
