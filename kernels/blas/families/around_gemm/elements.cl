// For kernels that work out each element of a matrix on its own. VW is 1.

#define EACH_ELEMENT(i, j, height, width)                                     \
  const Corner at = item_corner(height, COLS);                                \
  for (long j = at.column; j < min(at.column + COLS, (long)(width)); ++j)     \
    for (long i = at.row; i < min(at.row + GROUP_ROWS, (long)(height)); i += STRIDE)
