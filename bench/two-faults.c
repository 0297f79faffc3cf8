/* A depth-first search with two faults: it erases its marks on the way back, and its path holds only 110 squares. */
#include <stdio.h>
#include <string.h>

const int RIGHT[7][7] = {{0},
                         {0, 0, 3, 5, 2, 4, 0},
                         {0, 4, 0, 1, 6, 0, 3},
                         {0, 2, 6, 0, 0, 1, 5},
                         {0, 5, 1, 0, 0, 6, 2},
                         {0, 3, 0, 6, 1, 0, 4},
                         {0, 0, 4, 2, 5, 3, 0}};
int rows, columns, start_row, start_column, grid[12][12], seen[12][12][7][7];
int path[110][2];

/* Returns the length of the path home, or 0. */
int search(int row, int column, int top, int front, int depth) {
  path[depth][0] = row;
  path[depth][1] = column;
  if (depth > 0 && row == start_row && column == start_column) return depth + 1;
  if (seen[row][column][top][front]) return 0;
  seen[row][column][top][front] = 1;
  int right = RIGHT[top][front];
  int rolls[4][4] = {{row - 1, column, front, 7 - top}, {row + 1, column, 7 - front, top},
                     {row, column - 1, right, front}, {row, column + 1, 7 - right, front}};
  for (int way = 0; way < 4; way++) {
    int *to = rolls[way], square = grid[to[0]][to[1]];
    int length = square == -1 || square == top ? search(to[0], to[1], to[2], to[3], depth + 1) : 0;
    if (length) return length;
  }
  seen[row][column][top][front] = 0;
  return 0;
}

int main(void) {
  char name[32];
  int top, front;
  while (scanf("%31s %d %d %d %d %d %d", name, &rows, &columns, &start_row, &start_column, &top, &front) == 7) {
    memset(grid, 0, sizeof grid);
    memset(seen, 0, sizeof seen);
    for (int row = 1; row <= rows; row++)
      for (int column = 1; column <= columns; column++) scanf("%d", &grid[row][column]);
    int length = search(start_row, start_column, top, front, 0);
    printf("%s\n  %s", name, length ? "" : "No Solution Possible");
    for (int at = 0; at < length; at++)
      printf("%s(%d,%d)", at == 0 ? "" : at % 9 ? "," : ",\n  ", path[at][0], path[at][1]);
    printf("\n");
  }
}
