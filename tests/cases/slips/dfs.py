# UVa 810, depth first. The die is an object; the ring of faces round each top gives the right face.
import sys

sys.setrecursionlimit(10000)

RING = {1: [2, 3, 5, 4], 2: [1, 4, 6, 3], 3: [1, 2, 6, 5], 4: [1, 5, 6, 2], 5: [1, 3, 6, 4], 6: [2, 4, 5, 3]}
STEPS = [("up", -1, 0), ("right", 0, 1), ("down", 1, 0), ("left", 0, -1)]


class Die:
    def __init__(self, top, front):
        self.top = top
        self.front = front

    def right(self):
        ring = RING[self.top]
        return ring[(ring.index(self.front) + 1) % 4]

    def rolled(self, way):
        if way == "up":
            return Die(self.front, 7 - self.top)
        if way == "down":
            return Die(7 - self.front, self.top)
        if way == "left":
            return Die(self.right(), self.front)
        return Die(7 - self.right(), self.front)


def dfs(row, col, die):
    path.append((row, col))
    if len(path) > 1 and (row, col) == start:
        return True
    if (die.top, die.front) not in visited[row][col]:
        visited[row][col].add((die.top, die.front))
        for way, dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 1 <= r <= height and 1 <= c <= width and board[r][c] in (-1, die.top):
                if dfs(r, c, die.rolled(way)):
                    return True
    path.pop()
    return False


def show(path):
    text = "  "
    i = 0
    while i < len(path):
        if i > 0:
            text += ",\n  " if i % 9 == 0 else ","
        text += "({},{})".format(*path[i])
        i += 1
    print(text)


words = iter(sys.stdin.read().split())
for name in words:
    if name == "END":
        break
    height, width, start_row, start_col, top, front = [int(next(words)) for _ in range(6)]
    start = (start_row, start_col)
    board = [[0] * 11 for _ in range(11)]
    for i in range(1, height + 1):
        for j in range(1, width + 1):
            board[i][j] = int(next(words))
    visited = [[set() for _ in range(width + 1)] for _ in range(height + 1)]
    path = []
    print(name)
    if dfs(start_row, start_col, Die(top, front)):
        show(path)
    else:
        print("  No Solution Possible")
    sys.stdout.flush()
