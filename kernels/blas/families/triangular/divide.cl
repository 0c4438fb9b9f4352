// Division by a diagonal element.

#if COMPLEX
// Its larger part is divided out first, so that no square can overflow.
INLINE vec divided(vec x, value by) {
  const bool is_flat = fabs(by.x) >= fabs(by.y);
  const real larger = is_flat ? by.x : by.y, ratio = (is_flat ? by.y : by.x) / larger;
  const value turn = is_flat ? (value)(1, -ratio) : (value)(ratio, -1);
  return scale(x / larger, turn / (1 + ratio * ratio));
}
#else
INLINE vec divided(vec x, value by) { return x / by; }
#endif
