/* Fuzzes the map.json reader. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input(INPUT_FILE, bytes, size);
    load_and_use_world((unsigned)size);
    return 0;
}
