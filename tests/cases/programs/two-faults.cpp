// A depth-first solver with two faults: it erases its marks, and its array for the answer holds only 110 positions.
#include <bits/stdc++.h>
using namespace std;

const int RIGHT[7][7] = {{},
                         {0, 0, 3, 5, 2, 4, 0},
                         {0, 4, 0, 1, 6, 0, 3},
                         {0, 2, 6, 0, 0, 1, 5},
                         {0, 5, 1, 0, 0, 6, 2},
                         {0, 3, 0, 6, 1, 0, 4},
                         {0, 0, 4, 2, 5, 3, 0}};
int rows, columns, startRow, startColumn, grid[12][12], answer[110][2], length;
bool seen[12][12][7][7];

bool search(int row, int column, int top, int front, int depth) {
  bool isFound = depth > 0 && row == startRow && column == startColumn;
  if (isFound) length = depth + 1;
  else if (!seen[row][column][top][front]) {
    seen[row][column][top][front] = true;
    int right = RIGHT[top][front];
    int rolls[4][4] = {{row - 1, column, front, 7 - top}, {row + 1, column, 7 - front, top},
                       {row, column - 1, right, front},   {row, column + 1, 7 - right, front}};
    for (auto &to : rolls)
      if (!isFound && (grid[to[0]][to[1]] == -1 || grid[to[0]][to[1]] == top))
        isFound = search(to[0], to[1], to[2], to[3], depth + 1);
    seen[row][column][top][front] = false;
  }
  if (isFound) answer[depth][0] = row, answer[depth][1] = column;
  return isFound;
}

int main() {
  for (string name; cin >> name && name != "END";) {
    int top, front;
    cin >> rows >> columns >> startRow >> startColumn >> top >> front;
    memset(grid, 0, sizeof grid);
    for (int row = 1; row <= rows; row++)
      for (int column = 1; column <= columns; column++) cin >> grid[row][column];
    cout << name << endl;
    if (!search(startRow, startColumn, top, front, 0)) cout << "  No Solution Possible";
    else
      for (int i = 0; i < length; i++)
        cout << (i % 9 ? "," : i ? ",\n  " : "  ") << "(" << answer[i][0] << "," << answer[i][1] << ")";
    cout << endl;
  }
}
