/* UVa 810, breadth first. The die is its top, front and right faces. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

typedef struct { int r, c, top, front, right, parent; } State;

int rows, cols, sr, sc, grid[12][12], seen[12][12][7][7];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1}; /* up, down, left, right */
State queue[2500];

int right_face(int top, int front) {
    int t = 5, f = 1, r = 3;
    for (int i = 0; t != top || f != front; i++) { /* turn a known die until it fits */
        int old = f;
        if (i % 5 < 4) { f = r; r = 7 - old; }
        else if (i / 5 % 2) { f = 7 - t; t = old; }
        else { old = t; t = r; r = 7 - old; }
    }
    return r;
}

State roll(State s, int d) {
    State n = s;
    n.r += dr[d];
    n.c += dc[d];
    if (d == 0) { n.top = s.front; n.front = 7 - s.top; }
    if (d == 1) { n.top = 7 - s.front; n.front = s.top; }
    if (d == 2) { n.top = s.right; n.right = 7 - s.top; }
    if (d == 3) { n.top = 7 - s.right; n.right = s.top; }
    return n;
}

/* Returns the place in the queue of the state that is home, or -1. */
int bfs(int top, int front) {
    int head = 0, tail = 0;
    memset(seen, 0, sizeof seen);
    queue[tail++] = (State){sr, sc, top, front, right_face(top, front), -1};
    for (; head < tail; head++) {
        State s = queue[head];
        for (int d = 0; d < 4; d++) {
            State n = roll(s, d);
            if (n.r < 1 || n.r > rows || n.c < 1 || n.c > cols) continue;
            int square = grid[n.r][n.c];
            if (square != -1 && square != s.top) continue;
            if (seen[n.r][n.c][n.top][n.front]) continue;
            seen[n.r][n.c][n.top][n.front] = 1;
            n.parent = head;
            queue[tail++] = n;
            if (n.r == sr && n.c == sc) return tail - 1;
        }
    }
    return -1;
}

void print_path(int last) {
    int path[2500], length = 0;
    for (int i = last; i != -1; i = queue[i].parent) path[length++] = i;
    for (int i = 0; i < length; i++) {
        State s = queue[path[length - 1 - i]];
        if (i % 9 == 0) printf("  ");
        printf("(%d,%d)", s.r, s.c);
        if (i < length - 1) printf(",");
        if (i % 9 == 8 || i == length - 1) printf("\n");
    }
}

int main(void) {
    char name[64];
    int top, front;
    while (scanf("%63s", name) == 1 && strcmp(name, "END") != 0) {
        if (scanf("%d %d %d %d %d %d", &rows, &cols, &sr, &sc, &top, &front) != 6) break;
        assert(rows <= 10 && cols <= 10);
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) scanf("%d", &grid[r][c]);
        printf("%s\n", name);
        int last = bfs(top, front);
        if (last == -1) printf("  No Solution Possible\n");
        else print_path(last);
        fflush(stdout);
    }
    return 0;
}
