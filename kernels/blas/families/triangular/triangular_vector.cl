// Solves T x = x by substitution for a block of at most NB rows, in one work-group, which waits for no other.
// T is the band or its transpose. Positions count in the order of the substitution, from the last row if `backwards`.

typedef struct {
  Band band;
  int n, transposed, conjugated, backwards;
} Triangle;

INLINE int row_at(Triangle t, int position) { return t.backwards ? t.n - 1 - position : position; }

INLINE value element_at(Triangle t, int p, int q) {
  const int i = row_at(t, t.transposed ? q : p), j = row_at(t, t.transposed ? p : q);
  return conjugate_if(t.conjugated, load_one(column_of(t.band, j) + i));
}

// The columns that are loaded together, one chunk ahead of their use.
#define CHUNK 8

INLINE void load_chunk(value* elements, Triangle t, int p, int first, long width, int unit) {
  FOR(c, CHUNK) {
    const int q = first + c;
    elements[c] = p < t.n && q <= p - unit && p - q <= width ? element_at(t, p, q) : ONE;
  }
}

KERNEL(WGS)
substitute(int n, int transposed, int conjugated, int backwards, int unit, global stored* x, long x_offset, long incx,
           BAND_ARGUMENTS) {
  const Triangle t = {BAND_OF_ARGUMENTS, n, transposed, conjugated, backwards};
  const long width = max(kl, ku);
  x += x_offset;
#if WGS == 1
  // The inner loop goes down a column of the band. That holds a row of T if it is transposed.
  value solved[NB];
  for (int i = 0; i < n; ++i) solved[i] = load_one(x + i * incx);
  for (int p = 0; p < n; ++p) {
    const int j = row_at(t, p), top = kl > 0 ? j + 1 : max(j - width, 0L), end = kl > 0 ? min(j + width + 1, (long)n) : j;
    const global stored* column = column_of(t.band, j);
    value mine = solved[j];
    if (transposed) {
      value sums[4] = {0, 0, 0, 0};
      int i = top;
      for (; i + 4 <= end; i += 4)
        FOR(e, 4) sums[e] = add_product(sums[e], conjugate_if(conjugated, load_one(column + i + e)), solved[i + e]);
      for (; i < end; ++i) sums[0] = add_product(sums[0], conjugate_if(conjugated, load_one(column + i)), solved[i]);
      mine -= (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    if (!unit) mine = divided(mine, element_at(t, p, p));
    for (int i = top; !transposed && i < end; ++i)
      solved[i] = add_product(solved[i], conjugate_if(conjugated, load_one(column + i)), -mine);
    solved[j] = mine;
    store_one(x + j * incx, mine);
  }
#else
  // Each work-item has one row.
  local value solved[NB];
  const int p = get_local_id(0);
  value mine = p < n ? load_one(x + row_at(t, p) * incx) : (value)0, elements[CHUNK], next[CHUNK];
  load_chunk(next, t, p, 0, width, unit);
  for (int first = 0; first < n; first += CHUNK) {
    FOR(c, CHUNK) elements[c] = next[c];
    load_chunk(next, t, p, first + CHUNK, width, unit);
    FOR(c, CHUNK) {
      const int q = first + c;
      if (p == q) solved[q] = mine = unit ? mine : divided(mine, elements[c]);
      barrier(CLK_LOCAL_MEM_FENCE);
      if (p > q && p - q <= width) mine = add_product(mine, elements[c], -solved[q]);
    }
  }
  if (p < n) store_one(x + row_at(t, p) * incx, mine);
#endif
}
