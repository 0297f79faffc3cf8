import edges from "../../tests/cases/edges.in";
import long from "../../tests/cases/long.in";
import several from "../../tests/cases/several.in";
import statement from "../../tests/cases/statement.in";

export const EXAMPLES = { statement, long, several, edges };
