# CMake knows WASI only from 3.31, and needs to know nothing of it.
