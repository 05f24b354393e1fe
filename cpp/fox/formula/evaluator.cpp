#include "fox/formula/evaluator.hpp"

#include <utility>

#include "core/refusal.hpp"
#include "fox/limits.hpp"

namespace ringlab::fox {
namespace {

constexpr std::uint64_t workOfOperation = 20;

std::uint64_t bitLength(const Big& number) {
  return number.is_zero() ? 0 : msb(abs(number)) + 1;
}

std::uint64_t workOfProduct(const Big& left, const Big& right) {
  return (bitLength(left) / 32 + 1) * (bitLength(right) / 32 + 1);
}

/// The sieve of Eratosthenes, on odd numbers. bound > 2.
std::vector<std::uint32_t> primesBelow(std::uint32_t bound) {
  std::vector<std::uint8_t> struck(bound / 2);
  std::vector<std::uint32_t> primes{2};
  for (std::uint64_t odd = 3; odd < bound; odd += 2) {
    if (struck[odd / 2] != 0) continue;
    primes.push_back(odd);
    for (std::uint64_t multiple = odd * odd; multiple < bound; multiple += 2 * odd) struck[multiple / 2] = 1;
  }
  return primes;
}

}  // namespace

Big Evaluator::stepOn(std::uint32_t turn) {
  turn_ = turn;
  stack_.clear();
  for (const Instruction& instruction : program_) run(instruction);
  Big step = std::move(stack_.back());
  if (skips_) step += 1U;
  if (step.sign() > 0) return step;
  // The last hole needs no counting, so n - t is a step for as long as one is needed.
  if (turn > 1 && turn == n_) return 1U;
  const std::string least = skips_ ? "0" : "1";
  refuse("gives less than " + least + ", which is no step", "的值小于 " + least + "，不能作为步长");
}

void Evaluator::run(const Instruction& instruction) {
  spend(workOfOperation);
  switch (instruction.operation) {
    case Operation::Number:
      return stack_.push_back(instruction.number);
    case Operation::Turn:
      return stack_.push_back(turn_);
    case Operation::Holes:
      return stack_.push_back(n_);
    case Operation::Negate:
      stack_.back() = -stack_.back();
      return;
    case Operation::Prime:
      stack_.back() = prime(stack_.back());
      return;
    default:
      const Big right = std::move(stack_.back());
      stack_.pop_back();
      stack_.back() = combine(instruction.operation, stack_.back(), right);
      requireSmall(stack_.back());
  }
}

Big Evaluator::combine(Operation operation, const Big& left, const Big& right) {
  if (operation == Operation::Add) return left + right;
  if (operation == Operation::Subtract) return left - right;
  if (operation == Operation::Multiply) return multiply(left, right);
  if (operation == Operation::Power) return power(left, right);
  if (right.is_zero()) refuse("divides by 0", "除以了 0");
  spend(workOfProduct(left, right));
  Big quotient;
  Big remainder;
  divide_qr(left, right, quotient, remainder);
  const bool wasRoundedUp = remainder.sign() * right.sign() < 0;
  if (operation == Operation::Divide) return wasRoundedUp ? quotient - 1U : quotient;
  return wasRoundedUp ? remainder + right : remainder;
}

Big Evaluator::multiply(const Big& left, const Big& right) {
  spend(workOfProduct(left, right));
  Big product = left * right;
  requireSmall(product);
  return product;
}

Big Evaluator::power(const Big& base, const Big& exponent) {
  if (exponent.sign() < 0) refuse("has a negative exponent", "的指数是负数");
  Big result = 1U;
  // From the highest bit, so that no number on the way is larger than the result.
  for (auto bit = static_cast<unsigned>(bitLength(exponent)); bit-- > 0;) {
    spend(workOfOperation);
    result = multiply(result, result);
    if (bit_test(exponent, bit)) result = multiply(result, base);
  }
  return result;
}

Big Evaluator::prime(const Big& place) {
  if (place.sign() <= 0 || place > limits::formulaPrimes) {
    const std::string limit = grouped(limits::formulaPrimes);
    refuse("takes prime(k) for a k that is not from 1 to " + limit, "中 prime(k) 的 k 不在 1 到 " + limit + " 之间",
           place.sign() > 0);
  }
  const auto k = static_cast<std::uint32_t>(place);
  while (primes_.size() < k) primes_ = primesBelow(primes_.empty() ? 1024 : 2 * primes_.back());
  return primes_[k - 1];
}

void Evaluator::spend(std::uint64_t work) {
  work_ += work;
  if (work_ <= limits::formulaWork) return;
  const std::string limit = grouped(limits::formulaWork);
  refuse("has taken more than " + limit + " operations. Shorten it, or give a smaller n",
         "已累计超过 " + limit + " 次运算。请简化公式，或把 n 设小一些", true);
}

void Evaluator::requireSmall(const Big& number) const {
  if (bitLength(number) <= limits::formulaBits) return;
  const std::string limit = "2^" + grouped(limits::formulaBits);
  refuse("reaches " + limit + ", and must stay below that", "中的数达到了 " + limit + "，必须小于它才行", true);
}

void Evaluator::refuse(const std::string& english, const std::string& chinese, bool isLimit) const {
  const std::string turn = grouped(turn_);
  throw Refusal(isLimit ? Refusal::Code::TooLarge : Refusal::Code::InvalidInput, "formula",
                "At t = " + turn + " the formula " + english + ".", "t = " + turn + " 时，公式" + chinese + "。");
}

}  // namespace ringlab::fox
