#pragma once

namespace stepbase {

// Holds any count of pairs: the boards on 64 cells make fewer than 2^122.
__extension__ using Count = unsigned __int128;

}  // namespace stepbase
