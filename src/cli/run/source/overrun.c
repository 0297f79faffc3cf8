/* Reports an index outside its array, in the words of the sanitizer library that MinGW lacks. */
#include <stdio.h>
#include <stdlib.h>

struct Type {
  unsigned short kind, info;
  char name[1];
};

/* What the compiler passes for each index that it checks. */
struct Check {
  const char *file;
  unsigned line, column;
  const struct Type *array;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *data, void *index) {
  const struct Check *check = (const struct Check *)data;
  fprintf(stderr, "%s:%u:%u: runtime error: index %d out of bounds for type %s\n", check->file, check->line,
          check->column, (int)(size_t)index, check->array->name);
  exit(1);
}
