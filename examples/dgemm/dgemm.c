/* C = 2 A B + 3 C from C:  cc dgemm.c $(pkg-config --cflags --libs ocltune-blas) */

#include <ocltune/blas.h>
#include <stdio.h>

int main(void) {
  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS) {
    fputs("there is no OpenCL device\n", stderr);
    return 1;
  }
  /* If one of these fails, ocltune_dgemm reports the null queue or buffer. */
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  double factor[6] = {1, 2, 3, 4, 5, 6}, result[4] = {1, 2, 3, 4};
  cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof factor, factor, NULL);
  cl_mem b = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof factor, factor, NULL);
  cl_mem c = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof result, result, NULL);

  if (ocltune_dgemm(OCLTUNE_COL_MAJOR, OCLTUNE_NO_TRANS, OCLTUNE_NO_TRANS, 2, 2, 3, 2.0, a, 0, 2, b, 0, 3,
                    3.0, c, 0, 2, queue, 0, NULL, NULL) != OCLTUNE_SUCCESS) {
    fprintf(stderr, "%s\n", ocltune_last_error());
    return 1;
  }
  const cl_int status = clEnqueueReadBuffer(queue, c, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL);
  printf("%g %g %g %g, with %s\n", result[0], result[1], result[2], result[3], ocltune_last_choice());

  ocltune_release(context);
  clReleaseMemObject(a);
  clReleaseMemObject(b);
  clReleaseMemObject(c);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return status != CL_SUCCESS;
}
