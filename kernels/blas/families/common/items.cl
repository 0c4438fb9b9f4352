// A member of a batch that the caller gave as a list. The offsets are added to the operands' own.
typedef struct {
  long a, b, c, unused;
  value alpha, beta;
} Item;
