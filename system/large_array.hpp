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
  static std::size_t bytes_for(std::size_t size) {
    return (size * sizeof(Element) + unit_for(size) - 1) / unit_for(size) * unit_for(size);
  }

  // Makes it `size` long, with that value everywhere.
  void assign(std::size_t size, const Element& value = {}) {
    reserve(size);
    std::fill_n(elements_.get(), size, value);
  }

  // The same, with no values. Memory is then taken only as it is written.
  void reserve(std::size_t size) {
    if (size > capacity_) {
      elements_.reset();
      capacity_ = 0;
      elements_.reset(static_cast<Element*>(std::aligned_alloc(unit_for(size), bytes_for(size))));
      if (!elements_) throw std::bad_alloc();
      if (unit_for(size) == huge_page) madvise(elements_.get(), bytes_for(size), MADV_HUGEPAGE);
      capacity_ = size;
    }
  }

  [[nodiscard]] Element* data() const { return elements_.get(); }
  Element& operator[](std::size_t at) const { return elements_.get()[at]; }

 private:
  static constexpr std::size_t huge_page = 2 << 20;

  static std::size_t unit_for(std::size_t size) {
    return size * sizeof(Element) >= 2 * huge_page ? huge_page : sizeof(Element);
  }

  std::unique_ptr<Element, void (*)(void*)> elements_{nullptr, std::free};
  std::size_t capacity_ = 0;
};

}  // namespace stepbase
