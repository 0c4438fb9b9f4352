// Half-precision tensor cores with single-precision sums. Our B is the instruction's first operand.

#define STEP_K 16

// Four 8 x 8 matrices for each 16 rows.
typedef struct {
  uint a[MWI / 16][4], b[NWI / 16][4];
} Fragments;

typedef struct {
  float at[NWI / 16][STRIP_SIZE];
} Sums;

INLINE void clear(Sums* sums) { FOR(j, NWI / 16) FOR(e, STRIP_SIZE) sums->at[j][e] = 0; }

#define LDMATRIX(form, to, address)                                                  \
  asm volatile("ldmatrix.sync.aligned.m8n8.x4" form ".shared.b16 {%0,%1,%2,%3}, [%4];" \
               : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])                  \
               : "r"(address))

// Each work-item names one line of one matrix: `lower` picks the second eight rows, `deeper` the second
// eight depths.
INLINE void read_matrices(uint* to, const local uint4* tile, Panel panel, int first, int block, int step,
                          int lower, int deeper) {
  const int line = lane_id() % 8, mix = swizzle(panel, line);
  if (panel.along_k) {
    const int chunk = (first + lower * 8 + line) * panel.per_line + (deeper ^ mix ^ step * 2);
    LDMATRIX("", to, shared_address(tile) + 16 * chunk + 16 * block * 16 * panel.per_line);
  } else {
    const int chunk = (deeper * 8 + line) * panel.per_line + ((first / 8 + lower) ^ mix ^ block * 2);
    LDMATRIX(".trans", to, shared_address(tile) + 16 * chunk + 16 * step * 16 * panel.per_line);
  }
}

INLINE void read_fragments(Fragments* to, const local uint4* stage, Panel a, Panel b, int row, int column,
                           int step) {
  const int odd = lane_id() / 8 % 2, late = lane_id() / 16;
  FOR(j, NWI / 16) read_matrices(to->b[j], stage + B_START, b, column, j, step, odd, late);
  FOR(i, MWI / 16) read_matrices(to->a[i], stage, a, row, i, step, late, odd);
}

INLINE void multiply(Sums* sums, const Fragments* from, int step) {
  FOR(i, MWI / 8) FOR(j, NWI / 16) {
    float* c = sums->at[j] + 4 * i;
    const uint *b = from->b[j], *a = from->a[i / 2] + i % 2 * 2;
    asm volatile(
        "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
        "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
        : "r"(b[0]), "r"(b[1]), "r"(b[2]), "r"(b[3]), "r"(a[0]), "r"(a[1]));
  }
}

INLINE void round_sums(float* to, const Sums* sums) {
  FOR(j, NWI / 16) FOR(e, STRIP_SIZE) to[j * STRIP_SIZE + e] = sums->at[j][e];
}

INLINE void finish_warp(Output out, const float* sums, local stored* staged) {
  FOR(j, NWI / 16) finish_strip(moved(out, 0, 16 * j), sums + j * STRIP_SIZE, staged);
}
