# UVa 810, breadth first. The die is a tuple: top, bottom, front, back, left, right.
from collections import deque

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def roll(die, move):
    top, bottom, front, back, left, right = die
    if move == "U":
        return (front, back, bottom, top, left, right)
    if move == "D":
        return (back, front, top, bottom, left, right)
    if move == "L":
        return (right, left, front, back, top, bottom)
    return (left, right, front, back, bottom, top)


def make_die(top, front):
    dice = [(5, 2, 1, 6, 4, 3)]
    for die in dice:
        if die[0] == top and die[2] == front:
            return die
        for move in MOVES:
            if roll(die, move) not in dice:
                dice.append(roll(die, move))


def solve(grid, rows, cols, sr, sc, die):
    first = (sr, sc, die)
    parent = {first: None}
    queue = deque([first])
    while queue:
        state = queue.popleft()
        r, c, die = state
        for move in "UDLR":
            nr, nc = r + MOVES[move][0], c + MOVES[move][1]
            if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
                continue
            if grid[nr][nc] != -1 and grid[nr][nc] != die[0]:
                continue
            if (nr, nc) == (sr, sc):
                path = [(nr, nc)]
                while state is not None:
                    path.append(state[:2])
                    state = parent[state]
                return path[::-1]
            following = (nr, nc, roll(die, move))
            if following not in parent:
                parent[following] = state
                queue.append(following)
    return None


def main():
    while True:
        name = input().strip()
        if name == "END":
            break
        rows, cols, sr, sc, top, front = map(int, input().split())
        grid = [list(map(int, input().split())) for _ in range(rows)]
        print(name)
        path = solve(grid, rows, cols, sr - 1, sc - 1, make_die(top, front))
        if path is None:
            print("  No Solution Possible", flush=True)
            continue
        cells = ["(%d,%d)" % (r + 1, c + 1) for r, c in path]
        lines = [",".join(cells[i:i + 9]) for i in range(0, len(cells), 9)]
        print("  " + ",\n  ".join(lines), flush=True)


main()
