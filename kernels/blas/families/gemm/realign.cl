// Reads chunks of 16 bytes from any address, and copies operands so that their chunks are aligned.

#if HALF
// A chunk of halves lies within three aligned 8-byte words.
typedef struct {
  uint at[6];
} Loose;

INLINE uint skew_in_word(const global stored* p) { return (uint)(size_t)p / 2 % 4; }

// Reads only the words that hold some of the first `count` elements.
INLINE void load_loose(Loose* to, const global stored* from, uint skew, int count) {
  const int end = count > 0 ? skew + min(count, VW) : 0;
  FOR(word, 3) {
    asm volatile("{ .reg .pred wanted; setp.gt.s32 wanted, %3, %4; mov.b32 %0, 0; mov.b32 %1, 0; "
                 "@wanted ld.global.nc.v2.b32 {%0, %1}, [%2]; }"
                 : "=r"(to->at[2 * word]), "=r"(to->at[2 * word + 1])
                 : "l"(from - skew + 4 * word), "r"(end), "r"(4 * word));
  }
}

// The first `count` elements, then zeros.
INLINE uint4 shifted(const Loose* loose, uint skew, int count) {
  uint pairs[5], chunk[4];
  FOR(i, 5) {
    asm("{ .reg .pred late; setp.ge.u32 late, %3, 2; selp.b32 %0, %2, %1, late; }"
        : "=r"(pairs[i])
        : "r"(loose->at[i]), "r"(loose->at[i + 1]), "r"(skew));
  }
  FOR(i, 4) {
    asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(chunk[i]) : "r"(pairs[i]), "r"(pairs[i + 1]), "r"(16 * skew));
    chunk[i] &= count > 2 * i + 1 ? ~0u : count > 2 * i ? 0xffffu : 0u;
  }
  return (uint4)(chunk[0], chunk[1], chunk[2], chunk[3]);
}

INLINE uint4 load_chunk(const global stored* from, int count) {
  Loose loose;
  load_loose(&loose, from, skew_in_word(from), count);
  return shifted(&loose, skew_in_word(from), count);
}
#else
INLINE uint4 load_chunk(const global stored* from, int count) { return as_uint4(load_any(from, 1, count)); }
#endif

#define REALIGNED_CHUNKS 2

INLINE void realign_matrix(size_t group, int length, int lines, const global stored* from, long ld,
                           global stored* to, long to_ld) {
  const uint per_line = blocks_in(length, VW);
  uint4 chunks[REALIGNED_CHUNKS];
  long places[REALIGNED_CHUNKS];
  FOR(i, REALIGNED_CHUNKS) {
    const size_t id = (group * REALIGNED_CHUNKS + i) * get_local_size(0) + get_local_id(0);
    const long line = id / per_line;
    const int first = (id - line * per_line) * VW;
    chunks[i] = load_chunk(from + line * ld + first, line < lines ? length - first : 0);
    places[i] = line < lines ? line * to_ld + first : -1;
  }
  FOR(i, REALIGNED_CHUNKS) {
    if (places[i] >= 0) *(global uint4*)(to + places[i]) = chunks[i];
  }
}

// `end` is the first work-group that comes after those of the matrix.
#define COPY_ARGUMENTS(x)                                                                                   \
  int x##_end, int x##_length, int x##_lines, const global stored *restrict x, long x##_offset, long x##_ld, \
      global stored *x##_to, long x##_to_offset, long x##_to_ld
#define COPY_OF(x) x##_length, x##_lines, x + x##_offset, x##_ld, x##_to + x##_to_offset, x##_to_ld

// Copies A, B or both. The last chunk of each line ends in zeros.
kernel void realign(COPY_ARGUMENTS(a), COPY_ARGUMENTS(b)) {
  const size_t group = get_group_id(0);
  if (group < a_end) {
    realign_matrix(group, COPY_OF(a));
  } else if (group < b_end) {
    realign_matrix(group - a_end, COPY_OF(b));
  }
}
