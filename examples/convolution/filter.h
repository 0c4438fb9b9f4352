// RADIUS is a parameter with one value, so that the sizes in convolution.json can use it too.
#define DIAMETER (2 * RADIUS + 1)
