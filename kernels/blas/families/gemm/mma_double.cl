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
// The sums leave through local memory, eight columns at a time. The padding avoids bank conflicts.
#define STAGED_LD (MWI + VW)
#define STAGED_SIZE (8 * STAGED_LD)
// An instruction's operands lie in adjacent registers, as pairs of doubles do when read from plain A and B.
// Otherwise the assembler copies them afresh for every instruction. If only B is transposed, the shortest
// instruction avoids that, since it takes one element of B; if A is, see placed_once().
#define MMA_K (PRECISION == 64 && !A_ALONG_K && !B_ALONG_K ? 4 : KWI)

typedef struct {
  value a[MWI / 8 * SLOTS], b[NWI / 8 * SLOTS];
} Fragments;

// A warp with one block keeps two sums of it, which its instructions take in turns. Where the last
// instruction of a loop feeds the first, the assembler of CUDA 13.0 can leave out the wait between them.
#define TURNS (BLOCKS_M * NWI / 8 == 1 ? 2 : 1)

typedef struct {
  double at[TURNS][BLOCKS_M][NWI / 8][4];
} Sums;

INLINE void clear(Sums* sums) {
  FOR(turn, TURNS) FOR(i, BLOCKS_M) FOR(j, NWI / 8) FOR(e, 4) sums->at[turn][i][j][e] = 0;
}

// How many adjacent rows a work-item reads at once, of a warp's `width`.
#define RUN(along_k, width) ((along_k) ? 1 : (width) / 8 < VW ? (width) / 8 : VW)
// How many reads one step takes.
#define READS(along_k, width) ((width) / 8 * SLOTS / ((along_k) ? VW : RUN(0, width)))

// The row, within the warp's `width`, that quad `q` holds of the eight numbered `group`.
INLINE int row_in_warp(bool along_k, int width, int group, int q) {
  const int run = RUN(along_k, width);
  return (group / run * 8 + q) * run + group % run;
}

INLINE void read_run(value* to, int stride, const local value* from, int run) {
  if (run == VW) {
    const vec v = *(const local vec*)from;
    FOR(e, VW) to[e * stride] = lane(v, e);
#if VW == 4
  } else if (run == 2) {
    const float2 v = *(const local float2*)from;
    to[0] = v.x;
    to[stride] = v.y;
#endif
  } else {
    to[0] = *from;
  }
}

// One of the READS that bring a step's fragments for the `width` rows from `first`.
INLINE void read_part(value* to, const local uint4* chunks, Panel panel, int first, int width, int step,
                      int index) {
  const local value* tile = (const local value*)chunks;
  const int groups = width / 8, length = panel.per_line * VW;
  if (panel.along_k) {
    const int group = index % groups, part = index / groups, place = (step * SLOTS / VW + part) * 4;
    tile += (first + quad()) * length + (in_quad() + (place % 8 ^ swizzle(panel, quad()))) * VW;
    read_run(to + group * SLOTS + part * VW, 1, tile + (group * 8 * length + place / 8 * 8 * VW), VW);
  } else {
    const int run = RUN(false, width), group = index * run % groups, slot = index * run / groups;
    const int line = step * STEP_K + slot / VW * 4 * VW + slot % VW;
    tile += in_quad() * VW * length + ((first + quad() * run) ^ swizzle(panel, in_quad() * VW) * VW);
    read_run(to + group * SLOTS + slot, SLOTS, tile + (line * length + group * 8), run);
  }
}

INLINE void read_fragments(Fragments* to, const local uint4* stage, Panel a, Panel b, int row, int column,
                           int step) {
  FOR(i, READS(B_ALONG_K, NWI)) read_part(to->b, stage + B_START, b, column, NWI, step, i);
  FOR(i, READS(A_ALONG_K, MWI)) read_part(to->a, stage, a, row, MWI, step, i);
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
INLINE value sum_of(const real* sums, int i, int j) {
  sums += (i * (NWI / 8) + j / 2) * 4 + j % 2;
  return (value)(sums[0], sums[2]);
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
INLINE value sum_of(const real* sums, int i, int j) {
  return sums[(i / 2 * (NWI / 8) + j / 2) * 4 + i % 2 * 2 + j % 2];
}
#endif

INLINE void multiply(Sums* sums, const Fragments* from, int step) {
  FOR(p, STEP_K * PARTS / MMA_K) FOR(i, BLOCKS_M) FOR(j, NWI / 8) {
    double a[MMA_K / 2], b[MMA_K / 4];
    FOR(e, MMA_K / 2) a[e] = a_factor(from, i, e % 2, p * MMA_K / 4 + e / 2);
    FOR(e, MMA_K / 4) b[e] = b_factor(from, j, p * MMA_K / 4 + e);
    mma(sums->at[(step * STEP_K * PARTS / MMA_K + p) % TURNS][i][j], a, b);
  }
}

INLINE void round_sums(real* to, const Sums* sums) {
  FOR(i, BLOCKS_M) FOR(j, NWI / 8) FOR(e, 4) {
    const double sum = sums->at[0][i][j][e];
    to[(i * (NWI / 8) + j) * 4 + e] = (real)(TURNS == 1 ? sum : sum + sums->at[TURNS - 1][i][j][e]);
  }
}

// Passing through `staged` puts the work-items down the columns of C, so that their accesses are contiguous
// whatever C's alignment.
INLINE void finish_warp(Output out, const real* sums, local stored* staged) {
  const int run = RUN(A_ALONG_K, MWI), row = lane_id() % MWI, column = lane_id() / MWI;
  local value* to = staged + 2 * in_quad() * STAGED_LD + quad();
  const local value* from =
      staged + column * STAGED_LD + (row / (8 * run) * run + row % run) * 8 + row / run % 8;
  out = moved(out, row, row_in_warp(B_ALONG_K, NWI, 0, column));
#define ELEMENT e * 32 % MWI, row_in_warp(B_ALONG_K, NWI, j, e * 32 / MWI)
  FOR(j, NWI / 8) {
    sync_warp();
    FOR(i, MWI / 8) FOR(e, 2) to[e * STAGED_LD + i * 8] = sum_of(sums, i, 2 * j + e);
    sync_warp();
    value x[MWI / 4];
    FOR(e, MWI / 4) x[e] = product(from[e * 32 / MWI * STAGED_LD + e * 32 % MWI], out.alpha);
    if (reads_c(out)) FOR(e, MWI / 4) x[e] += old_share(out, ELEMENT);
    FOR(e, MWI / 4) put(out, ELEMENT, x[e]);
  }
}
