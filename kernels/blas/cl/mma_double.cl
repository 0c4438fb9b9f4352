// Double-precision tensor cores. They also serve single precision, widened on the way in, which loses
// nothing. KWI is the depth of one instruction.
//
// An instruction wants, of each eight rows, row quad() at four-apart depths from in_quad(). A sum may be
// taken in any order and rows may be numbered at will, so both are permuted to make every read 16 bytes.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define SLOTS (KWI / 4 > VW ? KWI / 4 : VW)
#define STEP_K (4 * SLOTS)
#define PARTS (COMPLEX + 1)

typedef struct {
  value a[MWI / 8][SLOTS], b[NWI / 8][SLOTS];
} Fragments;

typedef struct {
  double at[MWI / 16][NWI / 8][PARTS][4];
} Sums;

INLINE void clear(Sums* sums) {
  FOR(i, MWI / 16) FOR(j, NWI / 8) FOR(part, PARTS) FOR(e, 4) sums->at[i][j][part][e] = 0;
}

// Spreads the chunks that two quads read over all banks.
INLINE int swizzle(Panel panel, int line) {
  if (panel.along_k) return panel.per_line >= 8 ? (line & 1) * 4 : 0;
  return ((uint)line / VW & 3) * 2;
}

// The row, within the warp's part, that quad `q` holds of the eight numbered `group`.
INLINE int row_in_warp(bool along_k, int group, int q) {
  return along_k ? group * 8 + q : (group / VW * 8 + q) * VW + group % VW;
}

INLINE void read_chunk(value to[][SLOTS], int groups, const local vec* tile, Panel panel, int first, int step,
                       int index) {
  if (panel.along_k) {
    const int group = index % groups, run = index / groups, place = (step * SLOTS / VW + run) * 4;
    tile += (first + quad()) * panel.per_line + in_quad() + (place % 8 ^ swizzle(panel, quad()));
    const vec v = tile[group * 8 * panel.per_line + place / 8 * 8];
    FOR(e, VW) to[group][run * VW + e] = lane(v, e);
  } else {
    const int run = index % (groups / VW), slot = index / (groups / VW);
    tile += in_quad() * VW * panel.per_line + first / VW + (quad() ^ in_quad() * 2);
    const vec v = tile[(step * STEP_K + slot / VW * 4 * VW + slot % VW) * panel.per_line + run * 8];
    FOR(e, VW) to[run * VW + e][slot] = lane(v, e);
  }
}

INLINE void read_fragments(Fragments* to, const local uint4* stage, Panel a, Panel b, int row, int column,
                           int step) {
  const local vec* tiles = (const local vec*)stage;
  FOR(i, NWI / 8 * SLOTS / VW) read_chunk(to->b, NWI / 8, tiles + B_START, b, column, step, i);
  FOR(i, MWI / 8 * SLOTS / VW) read_chunk(to->a, MWI / 8, tiles, a, row, step, i);
}

#define SUMS(c) "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
#define MMA(shape) "mma.sync.aligned." shape ".row.col.f64.f64.f64.f64 "

// c (16 x 8) += a (16 x KWI) b (KWI x 8)
INLINE void mma(double c[4], const double a[KWI / 2], const double b[KWI / 4]) {
#if COMPUTE_CAPABILITY < 90
  FOR(p, KWI / 4) FOR(h, 2) {
    asm(MMA("m8n8k4") "{%0,%1}, {%2}, {%3}, {%0,%1};"
        : "+d"(c[2 * h]), "+d"(c[2 * h + 1])
        : "d"(a[2 * p + h]), "d"(b[p]));
  }
#elif KWI == 4
  asm(MMA("m16n8k4") "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
      : SUMS(c)
      : "d"(a[0]), "d"(a[1]), "d"(b[0]));
#elif KWI == 8
  asm(MMA("m16n8k8") "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : SUMS(c)
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
#else
  asm(MMA("m16n8k16") "{%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
      : SUMS(c)
      : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(a[4]), "d"(a[5]), "d"(a[6]), "d"(a[7]), "d"(b[0]),
        "d"(b[1]), "d"(b[2]), "d"(b[3]));
#endif
}

INLINE double part_of(value x, int part) {
#if COMPLEX
  return part ? x.y : x.x;
#else
  return x;
#endif
}

// A complex product is four real ones: each part of A times each part of B.
INLINE void multiply(Sums* sums, const Fragments* from) {
  FOR(p, STEP_K / KWI) FOR(a_part, PARTS) FOR(i, MWI / 16) {
    double a[KWI / 2];
    FOR(e, KWI / 2) a[e] = part_of(from->a[2 * i + e % 2][p * KWI / 4 + e / 2], a_part);
    FOR(b_part, PARTS) FOR(j, NWI / 8) {
      const bool negated = (a_part & b_part) ^ (a_part & A_CONJUGATE) ^ (b_part & B_CONJUGATE);
      double b[KWI / 4];
      FOR(e, KWI / 4) {
        b[e] = part_of(from->b[j][p * KWI / 4 + e], b_part);
        if (negated) b[e] = -b[e];
      }
      mma(sums->at[i][j][a_part ^ b_part], a, b);
    }
  }
}

INLINE void finish_warp(Output out, const Sums* sums, int row, int column) {
#define FOR_EACH_ELEMENT FOR(j, NWI / 4) FOR(i, MWI / 8)
#define ELEMENT \
  row + row_in_warp(A_ALONG_K, i, quad()), column + row_in_warp(B_ALONG_K, j / 2, 2 * in_quad() + j % 2)
#define SUM(part) (real) sums->at[i / 2][j / 2][part][i % 2 * 2 + j % 2]
  value x[NWI / 4][MWI / 8];
#if COMPLEX
  FOR_EACH_ELEMENT x[j][i] = product((value)(SUM(0), SUM(1)), out.alpha);
#else
  FOR_EACH_ELEMENT x[j][i] = SUM(0) * out.alpha;
#endif
  if (reads_c(out)) FOR_EACH_ELEMENT x[j][i] += old_share(out, ELEMENT);
  FOR_EACH_ELEMENT put(out, ELEMENT, x[j][i]);
}
