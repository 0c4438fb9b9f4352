// Makes and checks test data where it lies. kernels/reference/data.hpp is the host's half.
// Options: SCALAR_BYTES; EXACT_LIMIT; LANES, the work-group size; PIECE, the numbers a group takes at a time.
// With one lane, as on CPUs, the inner loops are contiguous and the compiler vectorises them.

#if SCALAR_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double number;
typedef ulong word;
#define encode as_ulong
#define decode as_double
#elif SCALAR_BYTES == 4
typedef float number;
typedef uint word;
#define encode as_uint
#define decode as_float
#else
typedef float number;
typedef ushort word;
// Truncates, and flushes subnormal numbers.
word encode(float value) {
  const uint bits = as_uint(value);
  const uint magnitude = bits & 0x7fffffff;
  return magnitude < (113 << 23) ? 0 : ((bits >> 16) & 0x8000) | ((magnitude >> 13) - (112 << 10));
}
// Exact for normal numbers. The others stay what a checksum refuses: fractions, or beyond EXACT_LIMIT.
float decode(word bits) {
  const uint magnitude = bits & 0x7fff;
  return as_float(magnitude == 0 ? 0 : ((bits & 0x8000u) << 16) | ((magnitude << 13) + (112 << 23)));
}
#endif

enum { PATTERN, INTEGER, REAL };

uint draw(uint position, uint seed) {
  uint bits = (position + 1) * seed;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
  return bits ^ (bits >> 16);
}

// `source` holds the kind, seed, shift and keep of a Source.
word word_at(uint4 source, uint position) {
  const uint bits = draw(position, source.y);
  const int value = (int)bits >> source.z;
  const int integer = (bits & 0xffffff) < source.w ? value + (value >= 0) : 0;
#if SCALAR_BYTES == 8
  const number real = (int)bits * 0x1p-31 + (int)((bits * 0x9e3779b9u) >> 11) * 0x1p-52;
#else
  const number real = ((int)bits >> 7) * 0x1p-24f;
#endif
  const word drawn = encode(source.x == REAL ? real : (number)integer);
  return source.x == PATTERN ? (word)((word)(~(word)0) / 255 * source.y) : drawn;
}

// A region is lines of `length` numbers, each line cut into `cuts` pieces.
#define REGION ulong offset, ulong length, ulong stride, uint cuts, uint pieces
#define EACH_PIECE for (uint piece = get_group_id(0); piece < pieces; piece += get_num_groups(0))
#define LOCATE_PIECE                                      \
  const uint line = piece / cuts;                         \
  const ulong start = (piece - (ulong)line * cuts) * PIECE; \
  const int count = min(length - start, (ulong)PIECE);    \
  __global word* words = buffer + offset + line * stride + start
#define EACH_NUMBER for (int i = LANES == 1 ? 0 : get_local_id(0); i < count; i += LANES)
#define KERNEL __kernel __attribute__((reqd_work_group_size(LANES, 1, 1))) void

KERNEL fill(__global word* buffer, REGION, uint4 source) {
  EACH_PIECE {
    LOCATE_PIECE;
    const uint first = line * length + start;
    EACH_NUMBER words[i] = word_at(source, first + i);
  }
}

// A report starts as all ones. report[slot] counts the pieces seen, which proves that the check ran, and
// report[slot + 1] falls to the position of the first number that differs.
KERNEL compare(__global word* buffer, REGION, uint4 source, __global uint* report, uint slot) {
  EACH_PIECE {
    LOCATE_PIECE;
    const uint first = line * length + start;
    uint changed = PIECE;
    EACH_NUMBER {
      const uint here = words[i] != word_at(source, first + i) ? i : PIECE;
      changed = here < changed ? here : changed;
    }
    if (changed != PIECE) atomic_min(report + slot + 1, min(first + changed, UINT_MAX - 1));
    if (get_local_id(0) == 0) atomic_inc(report + slot);
  }
}

// Adds each line's weighted sum to report[sums + line]. report[slot + 1] falls to the first line that holds
// anything but exact integers.
KERNEL checksum(__global word* buffer, REGION, uint seed, __global uint* report, uint slot, uint sums) {
  EACH_PIECE {
    LOCATE_PIECE;
    uint sum = 0;
    uint inexact = 0;
    EACH_NUMBER {
      const number value = decode(words[i]);
      const int integer = (int)(((value <= EXACT_LIMIT) & (value >= -EXACT_LIMIT)) ? value : 0);
      inexact |= (number)integer != value;
      sum += (draw((uint)start + i, seed) | 1) * integer;
    }
    if (sum != 0) atomic_add(report + sums + line, sum);
    if (inexact != 0) atomic_min(report + slot + 1, line);
    if (get_local_id(0) == 0) atomic_inc(report + slot);
  }
}
