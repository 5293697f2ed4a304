#pragma once

#include "puzzles/sampling/car_climb.hpp"
#include "puzzles/sampling/layout_sampler.hpp"

namespace stepbase {

// New levels, each of another layout. They are the same on any number of threads.
SampledBoards invent_cars(const CarYard& yard, const SampleRequest& request,
                          const PairFilter& wanted, int threads);

}  // namespace stepbase
