#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

namespace stepbase {

// A value for every state. Large arrays ask for huge pages: they are read all over, and with small
// pages most of those reads would miss the TLB.
template <typename Element>
class LargeArray {
 public:
  // Makes it `size` long, with that value everywhere.
  void assign(std::size_t size, Element value = {}) {
    constexpr std::size_t huge_page = 2 << 20;
    if (size > capacity_) {
      const std::size_t bytes = size * sizeof(Element);
      const std::size_t unit = bytes >= 2 * huge_page ? huge_page : sizeof(Element);
      const std::size_t rounded = (bytes + unit - 1) / unit * unit;
      elements_.reset();
      capacity_ = 0;
      elements_.reset(static_cast<Element*>(std::aligned_alloc(unit, rounded)));
      if (!elements_) throw std::bad_alloc();
      if (unit == huge_page) madvise(elements_.get(), rounded, MADV_HUGEPAGE);
      capacity_ = size;
    }
    std::fill_n(elements_.get(), size, value);
  }

  [[nodiscard]] Element* data() const { return elements_.get(); }

 private:
  std::unique_ptr<Element, void (*)(void*)> elements_{nullptr, std::free};
  std::size_t capacity_ = 0;
};

}  // namespace stepbase
