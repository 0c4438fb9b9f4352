// Double-precision tensor cores. They also serve single precision, widened on the way in, which loses
// nothing. KWI is the depth of one instruction.
//
// An instruction wants, of each eight rows, row quad() at four-apart depths from in_quad(). A sum may be
// taken in any order and rows may be numbered at will, so both are permuted to make every read 16 bytes.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define PARTS (COMPLEX + 1)
// The depths that a work-item holds in one step, and the rows of C in one instruction.
#define SLOTS (KWI / 4 / PARTS > VW ? KWI / 4 / PARTS : VW)
#define STEP_K (4 * SLOTS)
#define BLOCKS_M (MWI * PARTS / 16)
// An instruction's operands lie in adjacent registers, as pairs of doubles do when read from plain A and B.
// Otherwise the assembler copies them afresh for every instruction. If only B is transposed, the shortest
// instruction avoids that, since it takes one element of B; if A is, see placed_once().
#define MMA_K (PRECISION == 64 && !A_ALONG_K && !B_ALONG_K ? 4 : KWI)

typedef struct {
  value a[MWI / 8 * SLOTS], b[NWI / 8 * SLOTS];
} Fragments;

typedef struct {
  double at[BLOCKS_M][NWI / 8][4];
} Sums;

INLINE void clear(Sums* sums) { FOR(i, BLOCKS_M) FOR(j, NWI / 8) FOR(e, 4) sums->at[i][j][e] = 0; }

// Spreads the chunks that two quads read over all banks.
INLINE int swizzle(Panel panel, int line) {
  if (panel.along_k) return panel.per_line >= 8 ? (line & 1) * 4 : 0;
  return ((uint)line / VW & 3) * 2;
}

// The row, within the warp's part, that quad `q` holds of the eight numbered `group`.
INLINE int row_in_warp(bool along_k, int group, int q) {
  return along_k ? group * 8 + q : (group / VW * 8 + q) * VW + group % VW;
}

INLINE void read_chunk(value* to, int groups, const local vec* tile, Panel panel, int first, int step,
                       int index) {
  if (panel.along_k) {
    const int group = index % groups, run = index / groups, place = (step * SLOTS / VW + run) * 4;
    tile += (first + quad()) * panel.per_line + in_quad() + (place % 8 ^ swizzle(panel, quad()));
    const vec v = tile[group * 8 * panel.per_line + place / 8 * 8];
    FOR(e, VW) to[group * SLOTS + run * VW + e] = lane(v, e);
  } else {
    const int run = index % (groups / VW), slot = index / (groups / VW);
    tile += in_quad() * VW * panel.per_line + first / VW + (quad() ^ in_quad() * 2);
    const vec v = tile[(step * STEP_K + slot / VW * 4 * VW + slot % VW) * panel.per_line + run * 8];
    FOR(e, VW) to[(run * VW + e) * SLOTS + slot] = lane(v, e);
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

// c (16 x 8) += a (16 x MMA_K) b (MMA_K x 8)
INLINE void mma(double* c, const double* a, const double* b) {
#if COMPUTE_CAPABILITY < 90
  FOR(p, MMA_K / 4) FOR(h, 2) {
    asm(MMA("m8n8k4") "{%0,%1}, {%2}, {%3}, {%0,%1};"
        : "+d"(c[2 * h]), "+d"(c[2 * h + 1])
        : "d"(a[2 * p + h]), "d"(b[p]));
  }
#elif MMA_K == 4
  asm(MMA("m16n8k4") "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
      : SUMS(c)
      : "d"(a[0]), "d"(a[1]), "d"(b[0]));
#elif MMA_K == 8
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

#if COMPLEX
// An element of A stands as the real 2 x 2 matrix that multiplies as it does, and one of B as a column of
// its two parts. The instruction's first eight rows then sum real parts and its last eight imaginary ones.
INLINE double a_factor(const Fragments* from, int block, int lower, int slot) {
  const value a = conjugate_if(A_CONJUGATE, from->a[block * SLOTS + slot / 2]);
  const value column = slot % 2 == 0 ? a : (B_CONJUGATE ? (value)(a.y, -a.x) : (value)(-a.y, a.x));
  return lower ? column.y : column.x;
}
INLINE double b_factor(const Fragments* from, int block, int slot) {
  return slot % 2 ? from->b[block * SLOTS + slot / 2].y : from->b[block * SLOTS + slot / 2].x;
}
INLINE value sum_of(const Sums* sums, int i, int j) {
  return (value)((real)sums->at[i][j / 2][j % 2], (real)sums->at[i][j / 2][2 + j % 2]);
}
#else
// The offset is 0, which the assembler cannot know, so it copies once into the registers that suit it.
INLINE double placed_once(bool misplaced, double x) {
  return PRECISION == 64 && misplaced ? as_double(as_uint2(x) ^ (uint)get_global_offset(0)) : x;
}
INLINE double a_factor(const Fragments* from, int block, int lower, int slot) {
  return placed_once(A_ALONG_K, from->a[(2 * block + lower) * SLOTS + slot]);
}
INLINE double b_factor(const Fragments* from, int block, int slot) {
  return placed_once(!B_ALONG_K && MMA_K > 4, from->b[block * SLOTS + slot]);
}
INLINE value sum_of(const Sums* sums, int i, int j) { return sums->at[i / 2][j / 2][i % 2 * 2 + j % 2]; }
#endif

INLINE void multiply(Sums* sums, const Fragments* from) {
  FOR(p, STEP_K * PARTS / MMA_K) FOR(i, BLOCKS_M) FOR(j, NWI / 8) {
    double a[MMA_K / 2], b[MMA_K / 4];
    FOR(e, MMA_K / 2) a[e] = a_factor(from, i, e % 2, p * MMA_K / 4 + e / 2);
    FOR(e, MMA_K / 4) b[e] = b_factor(from, j, p * MMA_K / 4 + e);
    mma(sums->at[i][j], a, b);
  }
}

INLINE void finish_warp(Output out, const Sums* sums, int row, int column) {
  out = moved(out, row + row_in_warp(A_ALONG_K, 0, quad()),
              column + row_in_warp(B_ALONG_K, 0, 2 * in_quad()));
#define ELEMENT row_in_warp(A_ALONG_K, i, 0), row_in_warp(B_ALONG_K, j / 2, j % 2)
  FOR(j, NWI / 4) {
    value x[MWI / 8];
    FOR(i, MWI / 8) x[i] = product(sum_of(sums, i, j), out.alpha);
    if (reads_c(out)) FOR(i, MWI / 8) x[i] += old_share(out, ELEMENT);
    FOR(i, MWI / 8) put(out, ELEMENT, x[i]);
  }
}
