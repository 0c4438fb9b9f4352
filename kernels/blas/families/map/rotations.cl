// The routines that set up a plane rotation. Each is one work-item.

#define ELEMENT(x) global stored *x, long x##_offset, long x##_unused

#if COMPLEX

INLINE value shifted(value x, int exponent) { return (value)(ldexp(x.x, exponent), ldexp(x.y, exponent)); }

KERNEL(1) rotg(ELEMENT(a), ELEMENT(b), ELEMENT(c), ELEMENT(s)) {
  const value f = a[a_offset], g = b[b_offset];
  // Scaled by powers of two, so that no magnitude overflows or loses bits to underflow.
  const real f_largest = fmax(fabs(f.x), fabs(f.y)), g_largest = fmax(fabs(g.x), fabs(g.y));
  const int exponent = is_zero(g) ? 0 : ilogb(fmax(f_largest, g_largest));
  const value f_scaled = shifted(f, -exponent), g_scaled = shifted(g, -exponent);
  const real f_size = hypot(f_scaled.x, f_scaled.y), norm = hypot(f_size, hypot(g_scaled.x, g_scaled.y));
  value direction = is_zero(f) ? ONE : shifted(f, -ilogb(f_largest));
  direction /= hypot(direction.x, direction.y);
  ((global real*)c)[c_offset] = is_zero(g) ? 1 : f_size / norm;
  s[s_offset] = is_zero(g) ? (value)0 : product(direction, conjugate_if(true, g_scaled)) / norm;
  if (!is_zero(g)) a[a_offset] = shifted(direction * norm, exponent);
}

#else

KERNEL(1) rotg(ELEMENT(a), ELEMENT(b), ELEMENT(c), ELEMENT(s)) {
  const real f = load_one(a + a_offset), g = load_one(b + b_offset);
  const bool f_leads = fabs(f) > fabs(g);
  real r = f, cosine = 1, sine = 0, z = 0;
  if (g != 0) {
    const int exponent = ilogb(fmax(fabs(f), fabs(g)));
    const real f_scaled = ldexp(f, -exponent), g_scaled = ldexp(g, -exponent);
    const real norm = copysign(hypot(f_scaled, g_scaled), f_leads ? f : g);
    r = ldexp(norm, exponent);
    cosine = f_scaled / norm;
    sine = g_scaled / norm;
    z = f_leads ? sine : (cosine != 0 ? 1 / cosine : 1);
  }
  store_one(a + a_offset, r);
  store_one(b + b_offset, z);
  store_one(c + c_offset, cosine);
  store_one(s + s_offset, sine);
}

// A weight outside 1 / GAMMA^2 to GAMMA^2 hands its scale over to the matrix. Halves need a narrower range.
#define GAMMA (HALF ? 64 : 4096)

// The factor by which the weight's row of the matrix must grow.
INLINE real bring_into_range(real* weight) {
  const real square = GAMMA * GAMMA;
  real factor = 1;
  while (*weight != 0 && isfinite(*weight) && (fabs(*weight) <= 1 / square || fabs(*weight) >= square)) {
    const bool is_small = fabs(*weight) < 1;
    *weight = is_small ? *weight * square : *weight / square;
    factor = is_small ? factor / GAMMA : factor * GAMMA;
  }
  return factor;
}

KERNEL(1) rotmg(ELEMENT(first), ELEMENT(second), ELEMENT(param), ELEMENT(x), ELEMENT(y)) {
  real d1 = load_one(first + first_offset), d2 = load_one(second + second_offset), x1 = load_one(x + x_offset);
  const real y1 = load_one(y + y_offset), p1 = d1 * x1, p2 = d2 * y1, q1 = p1 * x1, q2 = p2 * y1;
  param += param_offset;
  if (!(d1 < 0) && p2 == 0) {
    store_one(param, -2);
    return;
  }
  // The flag says which two entries are 1 or -1, and need not be stored.
  const bool keeps_order = fabs(q1) > fabs(q2);
  real flag = keeps_order ? 0 : 1;
  real h11 = keeps_order ? 1 : p1 / p2, h21 = keeps_order ? -y1 / x1 : -1;
  real h12 = keeps_order ? p2 / p1 : 1, h22 = keeps_order ? 1 : x1 / y1;
  const real determinant = h11 * h22 - h12 * h21;
  if (d1 < 0 || (keeps_order ? determinant <= 0 : q2 < 0)) {
    flag = -1;
    h11 = h21 = h12 = h22 = d1 = d2 = x1 = 0;
  } else {
    const real leading = keeps_order ? d1 : d2, other = keeps_order ? d2 : d1;
    d1 = leading / determinant;
    d2 = other / determinant;
    x1 = (keeps_order ? x1 : y1) * determinant;
    const real upper = bring_into_range(&d1), lower = bring_into_range(&d2);
    if (upper != 1 || lower != 1) flag = -1;
    x1 *= upper;
    h11 *= upper;
    h12 *= upper;
    h21 *= lower;
    h22 *= lower;
  }
  store_one(param, flag);
  if (flag != 0) store_one(param + 1, h11);
  if (flag != 1) store_one(param + 2, h21);
  if (flag != 1) store_one(param + 3, h12);
  if (flag != 0) store_one(param + 4, h22);
  store_one(first + first_offset, d1);
  store_one(second + second_offset, d2);
  store_one(x + x_offset, x1);
}

#endif
