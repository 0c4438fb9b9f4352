// y = alpha (S x + S^T x) + beta y for the stored part S of a matrix, with either term left out or conjugated. A
// symmetric matrix needs both, and each element is read once for the two.
//
// multiply_tiles cuts S into panels of columns, and those into tiles of GROUP_ROWS rows. It leaves each tile's sums
// along its rows and down its columns, and add_parts adds those in a fixed order. Short rows need only multiply_rows.

// The bits of `form`.
enum { BY_ROWS = 1, BY_COLUMNS = 2, CONJUGATE_ROWS = 4, CONJUGATE_COLUMNS = 8, UNIT_DIAGONAL = 16, REAL_DIAGONAL = 32 };

#define STRIP (DEPTH * COLS)
#if WGS == 1
#define EACH_VECTOR(w) for (int w = 0; w < vectors; ++w)
#else
#define EACH_VECTOR(w) FOR(w, WPT)
#endif

// The rows that a panel spans. They start on a multiple of 16, which keeps vectors aligned.
INLINE long top_of(Band band, long left) { return max(left - band.ku, 0L) / 16 * 16; }
INLINE long end_of(Band band, long left, int width, int m) { return min(left + width + band.kl, (long)m); }

// What a stored x stands for. A unit diagonal is not read.
INLINE bool is_implied(long i, long j, int form) { return i == j && (form & UNIT_DIAGONAL); }
INLINE value meaning_of(value x, long i, long j, int form) {
  return is_implied(i, j, form) ? ONE : (i == j && (form & REAL_DIAGONAL) ? real_part(x) : x);
}

INLINE value element_of(const global stored* column, long i, long j, int form) {
  return meaning_of(is_implied(i, j, form) ? (value)0 : load_one(column + i), i, j, form);
}

// The diagonal of a symmetric matrix counts only once.
INLINE bool counts_in_column(long i, long j, int form) { return i != j || !(form & BY_ROWS); }

// For a block of VW rows and COLS columns that the band covers only in part.
INLINE void add_edge(vec* row_sum, vec* column_sums, Band band, long i, long j, int m, int n, int form,
                     const value* by_column, vec by_row) {
  // Within the block, 32 bits are enough.
  const int rows = min(m - i, (long)VW), columns = min(n - j, (long)COLS), diagonal = clamp(j - i, -32L, 32L);
  const int lowest = clamp(band.kl + j - i, -32L, 32L), highest = clamp(j - i - band.ku, -32L, 32L);
#if WGS == 1
  Lanes along = {*row_sum};
  FOR(c, COLS) {
    const global stored* column = column_of(band, j + c) + i;
    Lanes down = {column_sums[c]};
    for (int e = max(c + highest, 0); c < columns && e < min(c + lowest + 1, rows); ++e) {
      const value x = element_of(column, e, c + diagonal, form);
      along.at[e] = add_product(along.at[e], x, by_column[c]);
      if (counts_in_column(e, c + diagonal, form)) down.at[e] = add_product(down.at[e], x, lane(by_row, e));
    }
    column_sums[c] = down.all;
  }
  *row_sum = along.all;
#else
#define IS_INSIDE(e, c) (e < rows && c < columns && e - c <= lowest && e - c >= highest)
  // All loads come before any use, so that they are in flight together.
  stored loaded[COLS][VW];
  FOR(c, COLS) {
    const global stored* column = column_of(band, j + c) + i;
    FOR(e, VW) loaded[c][e] = IS_INSIDE(e, c) && !is_implied(e - c, diagonal, form) ? column[e] : (stored)0;
  }
  // Both factors of what is left out are zero, so that an infinite element of x reaches only its own results.
  FOR(c, COLS) {
    Lanes run, factors, counted, weights;
    FOR(e, VW) {
      const bool inside = IS_INSIDE(e, c), counts = inside && counts_in_column(e - c, diagonal, form);
      run.at[e] = inside ? meaning_of(widen(loaded[c][e]), e - c, diagonal, form) : (value)0;
      factors.at[e] = inside ? by_column[c] : (value)0;
      counted.at[e] = counts ? run.at[e] : (value)0;
      weights.at[e] = counts ? lane(by_row, e) : (value)0;
    }
    *row_sum = add_products(*row_sum, run.all, factors.all);
    column_sums[c] = add_products(column_sums[c], counted.all, weights.all);
  }
#endif
}

INLINE int tiles_of(Band band, long left, int width, int m) {
  return (max(end_of(band, left, width, m) - top_of(band, left), 0L) + GROUP_ROWS - 1) / GROUP_ROWS;
}

// conj(S) x is conj(S conj(x)), so the loops conjugate nothing.
KERNEL(WGS)
multiply_tiles(int m, int n, int form, int width, int high, long span, const global stored* restrict x, long x_offset,
               long incx, global value* row_parts, global value* column_parts, BAND_ARGUMENTS) {
#if WGS > 1
  local value shares[LARGER(STRIP * (LANES + 1), DEPTH * GROUP_ROWS)];
#endif
  const Band band = BAND_OF_ARGUMENTS;
  // On a GPU the tiles on a triangle's diagonal go first, since a slow one at the end would keep the device waiting.
  const uint group = get_group_id(0), panels = (uint)get_num_groups(0) / high, early = WGS > 1 ? 1 : 0;
  const uint later = group - early * panels, per_panel = max(high - early, 1U);
  const bool is_early = group < early * panels;
  const uint turn = is_early ? group : later / per_panel, step = is_early ? 0 : later % per_panel + early;
  // Long and short panels take turns, so that any run of work-groups has its share of the work.
  const uint panel = turn % 2 == 0 ? turn / 2 : panels - 1 - turn / 2;
  const long left = (long)panel * width, end = end_of(band, left, width, m);
  const uint tiles = tiles_of(band, left, width, m), tile = early && kl == 0 ? tiles - 1 - step : step;
  if (step >= tiles) return;
  const long down = (long)tile * GROUP_ROWS, top = top_of(band, left) + down, first = top + lane_id() * VW;
  const int strips = (min((long)width, n - left) + STRIP - 1) / STRIP;
  const int vectors = clamp((end - top + VW - 1) / VW, 0L, (long)WPT);
  const long bottom = top + GROUP_ROWS, right = left + width;
  const bool is_interior = bottom <= m && right <= n && bottom - 1 - left <= band.kl && right - 1 - top <= band.ku &&
                           (top >= right || bottom <= left);
  x += x_offset;
  row_parts += panel * span + down;
  column_parts += ((long)panel * high + tile) * width;

  vec row_sums[WPT], by_row[WPT];
  EACH_VECTOR(w) {
    const long i = first + w * STRIDE;
    row_sums[w] = 0;
    by_row[w] = conjugate_vec_if(form & CONJUGATE_COLUMNS,
                                 load_any(x + i * incx, incx, form & BY_COLUMNS ? clamp(end - i, 0L, (long)VW) : 0));
  }
  for (int strip = 0; strip < strips; ++strip) {
    const long j = left + strip * STRIP + depth_id() * COLS;
    value by_column[COLS];
    vec column_sums[COLS];
    FOR(c, COLS) {
      const bool is_read = (form & BY_ROWS) && j + c < n;
      by_column[c] = conjugate_if(form & CONJUGATE_ROWS, is_read ? load_one(x + (j + c) * incx) : (value)0);
      column_sums[c] = 0;
    }
    // With no branch between them, all of a work-item's loads are in flight together.
    if (WGS > 1 && is_interior) {
      FOR(c, COLS) FOR(w, WGS > 1 ? WPT : 0) {
        const vec run = load_run(column_of(band, j + c) + first + w * STRIDE);
        row_sums[w] = add_scaled(row_sums[w], run, by_column[c]);
        column_sums[c] = add_products(column_sums[c], run, by_row[w]);
      }
    } else {
      EACH_VECTOR(w) {
        const long i = first + w * STRIDE;
        if (i + VW <= m && j + COLS <= n && is_within_band(band, i, j, COLS) && !meets_diagonal(i, j, COLS)) {
          vec runs[COLS];
          FOR(c, COLS) runs[c] = load_run(column_of(band, j + c) + i);
          FOR(c, COLS) {
            row_sums[w] = add_scaled(row_sums[w], runs[c], by_column[c]);
            column_sums[c] = add_products(column_sums[c], runs[c], by_row[w]);
          }
        } else if (i < m && meets_band(band, i, j, COLS)) {
          add_edge(&row_sums[w], column_sums, band, i, j, m, n, form, by_column, by_row[w]);
        }
      }
    }
#if WGS > 1
    FOR(c, COLS) shares[(depth_id() * COLS + c) * (LANES + 1) + lane_id()] = total(column_sums[c]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int c = get_local_id(0); c < STRIP && (form & BY_COLUMNS); c += WGS) {
      value sum = 0;
      for (int i = 0; i < LANES; ++i) sum += shares[c * (LANES + 1) + i];
      column_parts[strip * STRIP + c] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#else
    if (form & BY_COLUMNS) FOR(c, COLS) column_parts[strip * STRIP + c] = total(column_sums[c]);
#endif
  }

  const int rows = form & BY_ROWS ? clamp(end - top, 0L, (long)GROUP_ROWS) : 0;
#if WGS > 1
  FOR(w, WPT) FOR(e, VW) shares[depth_id() * GROUP_ROWS + w * STRIDE + lane_id() * VW + e] = lane(row_sums[w], e);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_local_id(0); i < rows; i += WGS) {
    value sum = 0;
    for (int d = 0; d < DEPTH; ++d) sum += shares[d * GROUP_ROWS + i];
    row_parts[i] = sum;
  }
#else
  for (int i = 0; i < rows; ++i) row_parts[i] = ((const value*)row_sums)[i];
#endif
}

#define RESULT_ARGUMENTS int outputs, int run, value alpha, value beta, global stored *y, long y_offset, long incy
#define EACH_OUTPUT(i)   for (long i = get_global_id(0) * run, last = min(i + run, (long)outputs) - 1; i <= last; ++i)

INLINE value joined(value along_row, value down_column, int form) {
  return conjugate_if(form & CONJUGATE_ROWS, along_row) + conjugate_if(form & CONJUGATE_COLUMNS, down_column);
}

INLINE void finish(global stored* y, value alpha, value beta, value sum) {
  store_one(y, is_zero(beta) ? scale_one(sum, alpha) : scale_one(sum, alpha) + scale_one(load_one(y), beta));
}

// Loads in flight at a time.
#define AT_ONCE 8

#define PARTS band, m, n, form, width, high, span, row_parts, column_parts

// The sum of every `stride`-th part of an output.
INLINE value share_of(long i, int first, int stride, Band band, int m, int n, int form, int width, int high, long span,
                      const global value* row_parts, const global value* column_parts) {
  value along_row = 0, down_column = 0, parts[AT_ONCE];
  const long begin = max(i - band.kl, 0L), end = form & BY_ROWS ? min(i + band.ku + 1, (long)n) : 0;
  const int end_panel = begin < end ? (uint)(end - 1) / width + 1 : 0;
  for (int start = (uint)begin / width + first; start < end_panel; start += AT_ONCE * stride) {
    FOR(p, AT_ONCE) {
      const long panel = start + p * stride;
      parts[p] = panel < end_panel ? row_parts[panel * span + i - top_of(band, panel * width)] : (value)0;
    }
    FOR(p, AT_ONCE) along_row += parts[p];
  }
  const long panel = (uint)i / width, left = panel * width;
  const int tiles = form & BY_COLUMNS ? tiles_of(band, left, width, m) : 0;
  for (int start = first; start < tiles; start += AT_ONCE * stride) {
    FOR(p, AT_ONCE) {
      const int tile = start + p * stride;
      parts[p] = tile < tiles ? column_parts[(panel * high + tile) * width + i - left] : (value)0;
    }
    FOR(p, AT_ONCE) down_column += parts[p];
  }
  return joined(along_row, down_column, form);
}

// 2^sharers_log2 work-items take turns at the parts of each output.
KERNEL(WGS)
add_parts(int m, int n, int form, int width, int high, long span, const global value* restrict row_parts,
          const global value* restrict column_parts, int sharers_log2, RESULT_ARGUMENTS, BAND_ARGUMENTS) {
  const Band band = BAND_OF_ARGUMENTS;
#if WGS > 1
  local value shares[WGS];
  const int sharers = 1 << sharers_log2, lanes = WGS >> sharers_log2, sharer = get_local_id(0) / lanes;
  const long i = get_group_id(0) * lanes + get_local_id(0) % lanes;
  shares[get_local_id(0)] = i < outputs ? share_of(i, sharer, sharers, PARTS) : (value)0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (sharer > 0 || i >= outputs) return;
  value sum = 0;
  for (int each = 0; each < sharers; ++each) sum += shares[each * lanes + get_local_id(0)];
  finish(y + y_offset + i * incy, alpha, beta, sum);
#else
  EACH_OUTPUT(i) finish(y + y_offset + i * incy, alpha, beta, share_of(i, 0, 1, PARTS));
#endif
}

KERNEL(WGS)
multiply_rows(int m, int n, int form, const global stored* restrict x, long x_offset, long incx, RESULT_ARGUMENTS,
              BAND_ARGUMENTS) {
  const Band band = BAND_OF_ARGUMENTS;
  x += x_offset;
  EACH_OUTPUT(i) {
    value along_row = 0, down_column = 0;
    for (long j = max(i - kl, 0L); (form & BY_ROWS) && j < min(i + ku + 1, (long)n); ++j) {
      along_row = add_product(along_row, element_of(column_of(band, j), i, j, form),
                              conjugate_if(form & CONJUGATE_ROWS, load_one(x + j * incx)));
    }
    for (long j = max(i - ku, 0L); (form & BY_COLUMNS) && j < min(i + kl + 1, (long)m); ++j) {
      if (!counts_in_column(j, i, form)) continue;
      down_column = add_product(down_column, element_of(column_of(band, i), j, i, form),
                                conjugate_if(form & CONJUGATE_COLUMNS, load_one(x + j * incx)));
    }
    finish(y + y_offset + i * incy, alpha, beta, joined(along_row, down_column, form));
  }
}
