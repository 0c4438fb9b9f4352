// Writes the sums that the half-precision tensor cores leave in a warp: a strip of MWI rows and 16 columns.
// The instructions compute the transpose of C, so that each work-item holds pairs of adjacent rows.

#define STRIP_SIZE (MWI / 2)

INLINE uint to_halves(float low, float high) {
  uint bits;
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(high), "f"(low));
  return bits;
}

// Swaps with the work-item `distance` away: its `low` for our `high`, or the other way round.
INLINE void exchange(uint* low, uint* high, int distance) {
  const bool upper = in_quad() & distance;
  uint received;
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, 0xffffffff;"
               : "=r"(received)
               : "r"(upper ? *low : *high), "r"(distance));
  *low = upper ? received : *low;
  *high = upper ? *high : received;
}

INLINE void finish_strip(Output out, const float* sums, int row, int column) {
  const bool whole =
      SPLITK <= 1 && is_inside(out, row + MWI - 1, column + 15) && is_aligned(out.corner, out.ld);
  out = moved(out, row + 2 * in_quad(), column + quad());
#define ELEMENT block * 32 + e / 4 * 8 + e % 2, e / 2 % 2 * 8
  FOR(block, MWI / 32) {
    float x[16];
    FOR(e, 16) x[e] = sums[block * 16 + e] * out.alpha;
    if (reads_c(out)) FOR(e, 16) x[e] += old_share(out, ELEMENT);
    if (!whole) {
      FOR(e, 16) put(out, ELEMENT, x[e]);
      continue;
    }
    // A transposition within each quad gives every work-item 16 contiguous bytes.
    FOR(h, 2) {
      uint pairs[4];
      FOR(q, 4) pairs[q] = to_halves(x[q * 4 + h * 2], x[q * 4 + h * 2 + 1]);
      FOR(q, 2) exchange(&pairs[2 * q], &pairs[2 * q + 1], 1);
      FOR(q, 2) exchange(&pairs[q], &pairs[q + 2], 2);
      *(global uint4*)address_of(out, block * 32 + in_quad() * 6, h * 8) =
          (uint4)(pairs[0], pairs[1], pairs[2], pairs[3]);
    }
  }
}
