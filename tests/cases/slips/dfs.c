/* UVa 810, depth first. The die is its top and front; a table gives the right face. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

const int RIGHT[7][7] = {
    {0, 0, 0, 0, 0, 0, 0},
    {0, 0, 3, 5, 2, 4, 0},
    {0, 4, 0, 1, 6, 0, 3},
    {0, 2, 6, 0, 0, 1, 5},
    {0, 5, 1, 0, 0, 6, 2},
    {0, 3, 0, 6, 1, 0, 4},
    {0, 0, 4, 2, 5, 3, 0},
};

int n, m, startRow, startCol;
int maze[12][12]; /* with a border of empty squares */
char visited[12][12][7][7];
int pathRow[2500], pathCol[2500], pathLen;

int canEnter(int row, int col, int top) {
    if (maze[row][col] == 0) return 0;
    return maze[row][col] == -1 || maze[row][col] == top;
}

int dfs(int row, int col, int top, int front, int depth) {
    pathRow[depth] = row;
    pathCol[depth] = col;
    if (depth > 0 && row == startRow && col == startCol) {
        pathLen = depth + 1;
        return 1;
    }
    if (visited[row][col][top][front]) return 0;
    visited[row][col][top][front] = 1;
    int right = RIGHT[top][front];
    assert(right != 0);
    if (canEnter(row + 1, col, top) && dfs(row + 1, col, 7 - front, top, depth + 1)) return 1;
    if (canEnter(row, col + 1, top) && dfs(row, col + 1, 7 - right, front, depth + 1)) return 1;
    if (canEnter(row - 1, col, top) && dfs(row - 1, col, front, 7 - top, depth + 1)) return 1;
    if (canEnter(row, col - 1, top) && dfs(row, col - 1, right, front, depth + 1)) return 1;
    return 0;
}

int main(void) {
    char name[100];
    while (scanf("%99s", name) == 1) {
        if (strcmp(name, "END") == 0) break;
        int top = 0, front = 0;
        scanf("%d %d", &n, &m);
        scanf("%d %d", &startRow, &startCol);
        scanf("%d %d", &top, &front);
        memset(maze, 0, sizeof maze);
        memset(visited, 0, sizeof visited);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &maze[i][j]);
        puts(name);
        if (dfs(startRow, startCol, top, front, 0)) {
            printf("  ");
            for (int i = 0; i < pathLen; i++) {
                if (i > 0) printf(i % 9 == 0 ? ",\n  " : ",");
                printf("(%d,%d)", pathRow[i], pathCol[i]);
            }
            printf("\n");
        } else {
            puts("  No Solution Possible");
        }
        fflush(stdout);
    }
    return 0;
}
