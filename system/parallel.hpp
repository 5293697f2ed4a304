#pragma once

#include <cstddef>
#include <functional>

namespace stepbase {

// Calls work(item, thread) once for each item from 0 to items - 1, on up to `threads` threads that
// are numbered from 0. The first exception stops the rest from beginning, and is thrown again here.
void for_each_in_parallel(std::size_t items, int threads,
                          const std::function<void(std::size_t item, int thread)>& work);

}  // namespace stepbase
