// Element types and arithmetic for every kernel. The host defines PRECISION, the parameters, and WIDTH,
// the number of reals in a vector of VW elements.
//   stored: an element in memory     value: an element in arithmetic     vec: VW values

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define PRAGMA_(text) _Pragma(#text)
#define PRAGMA(text) PRAGMA_(text)
#define INLINE static inline __attribute__((always_inline))
#define KERNEL(items) kernel __attribute__((reqd_work_group_size(items, 1, 1))) void
// NVIDIA's compiler refuses an array reached through a pointer where a parameter is declared as an array,
// so functions take those as pointers.
// Unrolled in full, so that the arrays it indexes stay in registers.
#define FOR(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)
// Unlike min() and max(), these give constants.
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))

#define HALF (PRECISION == 16)
#define COMPLEX (PRECISION == 3232 || PRECISION == 6464)

#if PRECISION == 64 || PRECISION == 6464
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define REAL double
#else
#define REAL float
#endif

typedef REAL real;
#if COMPLEX
typedef JOIN(REAL, 2) value;
#else
typedef real value;
#endif
#if HALF
typedef ushort stored;
#else
typedef value stored;
#endif
#if WIDTH == 1
typedef real vec;
#else
typedef JOIN(REAL, WIDTH) vec;
#endif

typedef union {
  vec all;
  value at[VW];
} Lanes;

INLINE value lane(vec v, int index) {
  Lanes lanes;
  lanes.all = v;
  return lanes.at[index];
}

INLINE value total(vec v) {
  value sum = lane(v, 0);
  FOR(e, VW - 1) sum += lane(v, e + 1);
  return sum;
}

#if COMPLEX

#if VW == 1
#define SWAP_PAIRS s10
#define REPEAT(x) x
#elif VW == 2
#define SWAP_PAIRS s1032
#define REPEAT(x) x, x
#elif VW == 4
#define SWAP_PAIRS s10325476
#define REPEAT(x) x, x, x, x
#else
#define SWAP_PAIRS s1032547698badcfe
#define REPEAT(x) x, x, x, x, x, x, x, x
#endif

INLINE vec broadcast(value x) { return (vec)(REPEAT(x)); }
INLINE vec times_i(vec v) { return v.SWAP_PAIRS * broadcast((value)(-1, 1)); }
INLINE bool is_zero(value x) { return x.x == 0 && x.y == 0; }
INLINE value conjugate_if(bool wanted, value x) { return wanted ? (value)(x.x, -x.y) : x; }
INLINE vec conjugate_vec_if(bool wanted, vec v) { return wanted ? v * broadcast((value)(1, -1)) : v; }
INLINE value product(value a, value b) { return a * b.x + (value)(-a.y, a.x) * b.y; }
// A real factor must not turn an infinite part into NaN.
INLINE vec scale(vec v, value factor) {
  return factor.y == 0 ? v * factor.x : v * factor.x + times_i(v) * factor.y;
}
INLINE value scale_one(value x, value factor) { return factor.y == 0 ? x * factor.x : product(x, factor); }
INLINE vec add_scaled(vec sum, vec a, value b) {
  sum += a * b.x;
  return sum + times_i(a) * b.y;
}
INLINE vec add_products(vec sum, vec a, vec b) {
  vec re, im;
  re.even = re.odd = b.even;
  im.even = im.odd = b.odd;
  sum += a * re;
  return sum + times_i(a) * im;
}
INLINE value add_product(value sum, value a, value b) {
  sum += a * b.x;
  return sum + (value)(-a.y, a.x) * b.y;
}
#define ONE ((value)(1, 0))

#else

INLINE bool is_zero(value x) { return x == 0; }
INLINE value conjugate_if(bool wanted, value x) { return x; }
INLINE vec conjugate_vec_if(bool wanted, vec v) { return v; }
INLINE value product(value a, value b) { return a * b; }
INLINE vec scale(vec v, value factor) { return v * factor; }
INLINE value scale_one(value x, value factor) { return x * factor; }
INLINE vec add_scaled(vec sum, vec a, value b) { return sum + a * b; }
INLINE vec add_products(vec sum, vec a, vec b) { return sum + a * b; }
INLINE value add_product(value sum, value a, value b) { return sum + a * b; }
#define ONE ((value)1)

#endif
