// y = alpha op(A) x + beta y for a column-major A. Each of the sum's slices has its own work-groups.
// To Output, y is a matrix of one row whose leading dimension is the increment.

#define GEMV_ARGUMENTS                                                                                      \
  int outputs, int terms, int slice_terms, value alpha, value beta, const global stored *restrict a,        \
      long a_offset, long lda, const global stored *restrict x, long x_offset, long incx, global result *y, \
      long y_offset, long incy

typedef struct {
  int slice, first_output, first_term, terms;
} Share;

INLINE Share group_share(int outputs, uint group_outputs, int terms, int slice_terms) {
  const uint per_slice = (uint)(outputs - 1) / group_outputs + 1, group = get_group_id(0);
  const int slice = group / per_slice;
  const Share share = {slice, group % per_slice * group_outputs, slice * slice_terms,
                       min(slice_terms, terms - slice * slice_terms)};
  return share;
}
#define OUTPUT_OF(share) \
  output_at(y + y_offset, incy, 1, outputs, alpha, beta, share.slice, 0, share.first_output)

#if TRANSPOSED

// Each column is one output, and the LANES work-items down it share its sum.
KERNEL(WGS) gemv(GEMV_ARGUMENTS) {
  const Share share = group_share(outputs, DEPTH * COLS, terms, slice_terms);
  const Output out = OUTPUT_OF(share);
  const int column = depth_id() * COLS;
  a += a_offset + share.first_output * lda + share.first_term;
  x += x_offset + share.first_term * incx;
  // Columns past the edge repeat the last one; they are never stored.
  const global stored* columns[COLS];
  FOR(j, COLS) columns[j] = a + min(column + j, out.columns - 1) * lda;
  vec sum[COLS];
  FOR(j, COLS) sum[j] = 0;

  long i = lane_id() * VW;
  if (incx == 1 && is_aligned(a, lda) && is_aligned(x, 0)) {
    for (; i + (BURST - 1) * STRIDE + VW <= share.terms; i += BURST * STRIDE) {
      FOR(w, BURST) {
        const vec run = load_whole(x + i + w * STRIDE);
        FOR(j, COLS) {
          const vec part = load_whole(columns[j] + i + w * STRIDE);
          sum[j] = add_products(sum[j], conjugate_vec_if(CONJUGATE, part), run);
        }
      }
    }
  }
  for (; i < share.terms; i += STRIDE) {
    const vec run = load_any(x + i * incx, incx, share.terms - i);
    FOR(j, COLS) {
      const vec part = load_any(columns[j] + i, 1, share.terms - i);
      sum[j] = add_products(sum[j], conjugate_vec_if(CONJUGATE, part), run);
    }
  }

  value totals[COLS];
  FOR(j, COLS) totals[j] = total(sum[j]);
#if LANES > 1
  local value scratch[WGS];
  for (int j = 0; j < COLS; ++j) totals[j] = sum_across(scratch, totals[j], lane_id(), LANES, 1);
#endif
  if (lane_id() == 0) FOR(j, COLS) finish_one(out, 0, column + j, totals[j]);
}

#else

// A few vectors of sums live in registers; a CPU's many live in its cache.
#if WPT <= 4
#define FOR_EACH_VECTOR(w) FOR(w, WPT)
#else
#define FOR_EACH_VECTOR(w) for (int w = 0; w < WPT; ++w)
#endif

// Each row is one output, and the DEPTH work-items across it share its sum.
KERNEL(WGS) gemv(GEMV_ARGUMENTS) {
  const Share share = group_share(outputs, GROUP_ROWS, terms, slice_terms);
  const Output out = OUTPUT_OF(share);
  const int row = lane_id() * VW, rows = out.columns - row;
  a += a_offset + share.first_term * lda + share.first_output + row;
  x += x_offset + share.first_term * incx;
  vec sum[WPT];
  FOR_EACH_VECTOR(w) sum[w] = 0;

  const bool whole = rows >= ITEM_ROWS && is_aligned(a, lda);
  long p = depth_id() * COLS;
  for (; whole && p + COLS <= share.terms; p += DEPTH * COLS) {
    value factor[COLS];
    FOR(j, COLS) factor[j] = load_one(x + (p + j) * incx);
    FOR_EACH_VECTOR(w) FOR(j, COLS) {
      const vec run = load_whole(a + (p + j) * lda + w * STRIDE);
      sum[w] = add_scaled(sum[w], conjugate_vec_if(CONJUGATE, run), factor[j]);
    }
  }
  for (; p < share.terms; p += DEPTH * COLS) {
    for (long j = p; j < min(p + COLS, (long)share.terms); ++j) {
      const value factor = load_one(x + j * incx);
      FOR_EACH_VECTOR(w) {
        if (WPT > 4 && w * STRIDE >= rows) break;
        const vec run = load_any(a + j * lda + w * STRIDE, 1, rows - w * STRIDE);
        sum[w] = add_scaled(sum[w], conjugate_vec_if(CONJUGATE, run), factor);
      }
    }
  }

#if DEPTH > 1
  local vec parts[DEPTH][WPT * LANES];
  FOR_EACH_VECTOR(w) parts[depth_id()][w * LANES + lane_id()] = sum[w];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_local_id(0); i < GROUP_ROWS; i += WGS) {
    value row_sum = 0;
    for (int d = 0; d < DEPTH; ++d) row_sum += ((local value*)parts[d])[i];
    finish_one(out, 0, i, row_sum);
  }
#else
  FOR_EACH_VECTOR(w) FOR(e, VW) finish_one(out, 0, row + w * STRIDE + e, lane(sum[w], e));
#endif
}

#endif
