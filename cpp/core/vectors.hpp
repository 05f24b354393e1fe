#pragma once

#include <cstddef>
#include <vector>

// The little dense algebra that the solvers need. Eigen would add more to the download than all of them together.
namespace ringlab {

using Vector = std::vector<double>;
/// A list of rows.
using Matrix = std::vector<Vector>;

Matrix zeros(std::size_t rows, std::size_t columns);

/// sum += factor × row. Costs nothing when the factor is 0.
void addScaled(Vector& sum, double factor, const Vector& row);

double dot(const Vector& left, const Vector& right);

/// product = left × right, item by item, scaled to sum to 1 unless it is all 0. Gives the sum before scaling.
double normalisedProduct(Vector& product, const Vector& left, const Vector& right);

}  // namespace ringlab
