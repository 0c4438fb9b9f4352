// Solves T x = x by substitution for a block of at most NB rows, in one work-group, which waits for no other.

// The columns that are solved between two barriers, and those that are loaded together, one panel ahead of their use.
#define CHUNK 8
#define PANEL (128 / (int)sizeof(value))

// Walks along a row of T.
typedef struct {
  const global stored* next;
  long step;
  int growth;
} RowWalk;

INLINE RowWalk walk_along(Triangle t, int p) {
  const int own = row_at(t, p), first = row_at(t, 0), direction = t.backwards ? -1 : 1;
  const global stored* start = t.transposed ? column_of(t.band, own) + first : column_of(t.band, first) + own;
  const long across = t.band.ld + t.band.growth * (long)(t.backwards ? first : 1);
  const RowWalk walk = {start, direction * (t.transposed ? 1 : across) * (long)sizeof(stored),
                        t.transposed ? 0 : t.band.growth * (int)sizeof(stored)};
  return walk;
}

// Only the `count` elements from `first` on are read.
INLINE void load_panel(stored* elements, RowWalk* walk, int first, uint count) {
  FOR(c, PANEL) {
    elements[c] = (uint)(c - first) < count ? *walk->next : (stored)0;
    walk->next = plus_bytes(walk->next, walk->step);
    walk->step += walk->growth;
  }
}

KERNEL(WGS) substitute(TRIANGLE_ARGUMENTS) {
  const Triangle t = TRIANGLE_OF_ARGUMENTS;
  const int width = min(max(kl, ku), (long)NB);
  x += x_offset;
#if WGS == 1
  // The inner loop goes down a column of the band. That holds a row of T if it is transposed.
  value solved[NB];
  for (int i = 0; i < n; ++i) solved[i] = load_one(x + i * incx);
  for (int p = 0; p < n; ++p) {
    const int j = row_at(t, p), top = kl > 0 ? j + 1 : max(j - width, 0), end = kl > 0 ? min(j + width + 1, n) : j;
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
  // Each work-item has one row. Those in a chunk share theirs, and every one below solves that small triangle too.
  local value shared[2][CHUNK][CHUNK + 1];
  local value reciprocals[NB];
  local real factors[NB];
  const int p = get_local_id(0), start = max(p - width, 0), count = p < n ? p - start : 0;
  RowWalk walk = walk_along(t, min(p, n - 1));
  stored ahead[PANEL];
  load_panel(ahead, &walk, start, count);
  value mine = p < n ? load_one(x + row_at(t, p) * incx) : ONE;
  const value diagonal = p < n && !unit ? element_at(t, p, p) : ONE;
  factors[p] = range_factor(diagonal);
  reciprocals[p] = divided(ONE, diagonal * range_factor(diagonal));
  for (int left = 0; left < n; left += PANEL) {
    value elements[PANEL];
    FOR(c, PANEL) elements[c] = conjugate_if(conjugated, widen(ahead[c]));
    if (p >= left + PANEL) load_panel(ahead, &walk, start - left - PANEL, count);
    FOR(turn, PANEL / CHUNK) {
      const int first = left + turn * CHUNK, side = first / CHUNK % 2;
      if (p >= first && p < first + CHUNK) {
        FOR(c, CHUNK) shared[side][p - first][c] = elements[turn * CHUNK + c];
        shared[side][p - first][CHUNK] = mine;
      }
      barrier(CLK_LOCAL_MEM_FENCE);
      if (p >= first && p < n) {
        value solved[CHUNK];
        FOR(c, CHUNK) {
          solved[c] = shared[side][c][CHUNK];
          FOR(q, CHUNK) {
            if (q < c && c - q <= width) solved[c] = add_product(solved[c], shared[side][c][q], -solved[q]);
          }
          solved[c] = scale_one(solved[c], reciprocals[first + c]) * factors[first + c];
          const int below = p - first - c;
          if (below > 0 && below <= width) mine = add_product(mine, elements[turn * CHUNK + c], -solved[c]);
          if (below == 0) mine = solved[c];
        }
      }
    }
  }
  if (p < n) store_one(x + row_at(t, p) * incx, mine);
#endif
}
