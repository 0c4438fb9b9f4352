// B = alpha T^-1 B by substitution, or B = alpha T B, for a lower triangle T of at most NB rows. Both matrices have a
// step between rows and one between columns, so the host states every other form as this one, with steps swapped or
// negative. A work-item takes VW columns of B at a time, WPT times.

// The rows that are summed side by side.
#define RUN SMALLER(NB, COMPLEX ? 4 : 8)
#if WGS == 1
#define EACH(i, end, step) for (int i = 0; i < (end); i += step)
#define ROWS ((n + RUN - 1) / RUN * RUN)
#define TRIANGLE
// Where B's rows are contiguous, this many vectors use whole cache lines.
#define TOGETHER SMALLER(WPT, 4)
#define VECTORS vectors
#else
// Unrolled, so that the column stays in registers.
#define EACH(i, end, step) _Pragma("unroll") for (int i = 0; i < (end); i += step)
#define ROWS NB
#define TRIANGLE local
#define TOGETHER 1
#define VECTORS 1
#endif

#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define fetch_early(p) __builtin_prefetch((const void*)(size_t)(p))
#else
#define fetch_early(p)
#endif

#define T(i, j) t[(j)*NB + (i)]

// A solve needs the new values of the rows above, and a product their old ones.
INLINE void apply(vec* x, const TRIANGLE value* t, int n, int unit, value alpha) {
  EACH(done, ROWS, RUN) {
    const int row = SOLVES ? done : ROWS - RUN - done;
    vec sum[RUN];
    FOR(i, RUN) sum[i] = scale(x[row + i], SOLVES ? alpha : T(row + i, row + i));
    EACH(j, row, 1) FOR(i, RUN) sum[i] = add_scaled(sum[i], x[j], T(row + i, j));
    FOR(j, RUN) {
      if (SOLVES && !unit) sum[j] = divided(sum[j], T(row + j, row + j));
      FOR(i, RUN) {
        if (i > j) sum[i] = add_scaled(sum[i], SOLVES ? sum[j] : x[row + j], T(row + i, row + j));
      }
    }
    FOR(i, RUN) x[row + i] = SOLVES ? sum[i] : scale(sum[i], alpha);
  }
}

KERNEL(WGS)
apply_triangle(int n, int columns, int conjugated, int unit, value alpha, const global stored* a, long a_offset,
               long a_across, long a_down, global stored* b, long b_offset, long b_across, long b_down) {
  // Column by column. Past row n it is the identity. For a solve, all but its diagonal is negated.
  TRIANGLE value t[NB * NB];
#if WGS == 1
  for (int j = 0; j < ROWS; ++j) for (int i = j; i < ROWS; ++i) {
#else
  for (int at = get_local_id(0); at < NB * NB; at += WGS) {
    const int i = at % NB, j = at / NB;
#endif
    const bool is_read = i < n && i >= j + unit;
    const value x = is_read ? conjugate_if(conjugated, load_one(a + a_offset + i * a_down + j * a_across))
                            : (i == j ? ONE : (value)0);
    T(i, j) = SOLVES && i != j ? -x : x;
  }
  if (WGS > 1) barrier(CLK_LOCAL_MEM_FENCE);

  for (int w = 0; w < WPT; w += TOGETHER) {
    const long first = ((long)get_group_id(0) * WPT + w) * (WGS * VW) + get_local_id(0) * VW;
    if (first >= columns) return;
    const int count = columns - first, vectors = min(TOGETHER, (count - 1) / VW + 1);
    global stored* top = b + b_offset + first * b_across;
    vec x[TOGETHER][NB];
#if WGS == 1
    // Contiguous columns go one after another. Taken row by row, they could all share one set of the cache.
    if (b_across != 1 && count >= TOGETHER * VW && n == ROWS) {
      for (int v = 0; v < TOGETHER; ++v, top += VW * b_across) {
        value* lanes = (value*)x[0];
        EACH(e, VW, 1) EACH(row, n, RUN) FOR(i, RUN) {
          lanes[(row + i) * VW + e] = load_one(top + e * b_across + (row + i) * b_down);
        }
        // The next columns lie too far away for the hardware to foresee.
        EACH(e, VW, 1) EACH(row, n, 64 / sizeof(stored)) fetch_early(top + (VW + e) * b_across + row * b_down);
        apply(x[0], t, n, unit, alpha);
        EACH(e, VW, 1) EACH(row, n, RUN) FOR(i, RUN) {
          store_one(top + e * b_across + (row + i) * b_down, lanes[(row + i) * VW + e]);
        }
      }
      continue;
    }
#endif
    EACH(i, ROWS, 1) EACH(v, VECTORS, 1) {
      x[v][i] = load_any(top + i * b_down + v * VW * b_across, b_across, i < n ? count - v * VW : 0);
    }
#if WGS == 1
    EACH(i, n, 1) EACH(v, TOGETHER, 2) fetch_early(top + i * b_down + (TOGETHER + v) * VW * b_across);
#endif
    EACH(v, VECTORS, 1) apply(x[v], t, n, unit, alpha);
    EACH(i, ROWS, 1) EACH(v, VECTORS, 1) {
      store_any(top + i * b_down + v * VW * b_across, b_across, i < n ? count - v * VW : 0, x[v][i]);
    }
  }
}
