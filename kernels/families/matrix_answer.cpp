// D = C + n * A * B on the CPU, with the operands placed by the fragment layouts.
#include "core/layout/fragment_layout.hpp"
#include "kernels/families/matrix_family.hpp"

namespace warpscope {
namespace {

class Matrix {
public:
    Matrix(int products, int rows, int columns)
        : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(products) * rows * columns) {}

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    std::vector<int>& values() { return values_; }
    int& operator[](Cell cell) { return values_[index(cell)]; }
    int operator[](Cell cell) const { return values_[index(cell)]; }

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        return (static_cast<std::size_t>(cell.product) * rows_ + cell.row) * columns_ + cell.column;
    }

    int rows_;
    int columns_;
    std::vector<int> values_;
};

struct Problem {
    /// As stored: half its columns if sparse.
    Matrix a;
    Matrix b;
    Matrix c;
    Matrix metadata;
};

/// Small integers, so that every sum is exact in any order, even in FP16.
Problem random_problem(const Probe& probe) {
    const Shape shape = probe.matrix()->shape;
    Problem problem{{probe.matrix()->products, shape.m, probe.is_sparse() ? shape.k / 2 : shape.k},
                    {probe.matrix()->products, shape.k, shape.n},
                    {probe.matrix()->products, shape.m, shape.n},
                    {1, shape.m, probe.is_sparse() ? shape.k / sparse_chunk_columns(probe) : 0}};
    std::mt19937 engine;
    const ElementType& input = probe.input_type();
    for (Matrix* matrix : {&problem.a, &problem.b}) {
        for (int& value : matrix->values()) {
            value = input.is_float() ? static_cast<int>(engine() % 3) - 1
                                     : static_cast<int>(input.decode(engine()));
        }
    }
    for (int& value : problem.c.values()) {
        value = static_cast<int>(engine() % 17) - 8;
    }
    const std::vector<unsigned> patterns = sparse_patterns(probe);
    for (int& value : problem.metadata.values()) {
        value = static_cast<int>(patterns[engine() % patterns.size()]);
    }
    return problem;
}

Matrix product_of(const Probe& probe, const Problem& problem) {
    Matrix product(probe.matrix()->products, problem.c.rows(), problem.c.columns());
    const bool is_xor = probe.matrix()->uses_xor;
    const int stored_per_chunk = sparse_chunk_columns(probe) / 2;
    for (int which = 0; which < probe.matrix()->products; ++which) {
        for (int row = 0; row < product.rows(); ++row) {
            for (int stored = 0; stored < problem.a.columns(); ++stored) {
                const int k =
                    probe.is_sparse()
                        ? logical_column(probe, stored, problem.metadata[{row, stored / stored_per_chunk}])
                        : stored;
                const int a = problem.a[{row, stored, which}];
                for (int column = 0; column < product.columns(); ++column) {
                    const int b = problem.b[{k, column, which}];
                    product[{row, column, which}] += is_xor ? a ^ b : a * b;
                }
            }
        }
    }
    return product;
}

/// Calls visit(bit, cell) for every element that a warpgroup holds. Each warp of it repeats a warp's layout.
template <typename Visit>
void for_each_element(const FragmentLayout& layout, int first_slot, Visit visit) {
    const int packed = layout.elements_per_register();
    const int elements = layout.elements_per_thread();
    for (int thread = 0; thread < region::slot_threads; ++thread) {
        for (int element = 0; element < elements; ++element) {
            if (const auto cell = layout.cell(thread % layout.threads(), element)) {
                visit(slot_bit(first_slot + element / packed, thread) +
                          static_cast<std::size_t>(element % packed) * layout.element_bits,
                      *cell);
            }
        }
    }
}

/// Where element k of a row of A, or of a column of B, lies in its tile, in bits.
std::size_t tile_bit(const Probe& probe, int line, int k, int line_bytes, int element_bits) {
    if (probe.family == Family::wmma) {
        return line * line_bytes * 8 + k * element_bits;
    }
    // Blocks of 8 lines by 16 bytes. FP6 and FP4 lie close together in their 16 bytes, with the padding last.
    const int per_block = 128 / input_container_bits(probe);
    return 8 * (line / 8 * 8 * line_bytes + k / per_block * 128 + line % 8 * 16) +
           k % per_block * element_bits;
}

void place_input(const Probe& probe, Operand operand, const Matrix& matrix, OperandImage& image) {
    const ElementType& type = probe.input_type();
    const bool is_a = operand == Operand::a;
    if (const auto layout = fragment_layout(probe, operand)) {
        for_each_element(*layout, is_a ? region::slot_a : region::slot_b, [&](std::size_t at, Cell cell) {
            image.write(at, layout->element_bits, in_container(probe, type.encode(matrix[cell])));
        });
        return;
    }
    const std::size_t start = std::size_t{8} * (is_a ? region::tile_a : region::tile_b);
    const int line_bytes = is_a ? a_row_bytes(probe) : b_column_bytes(probe);
    for (int row = 0; row < matrix.rows(); ++row) {
        for (int column = 0; column < matrix.columns(); ++column) {
            image.write(
                start + tile_bit(probe, is_a ? row : column, is_a ? column : row, line_bytes, type.bits),
                type.bits, type.encode(matrix[{row, column}]));
        }
    }
}

}  // namespace

KnownAnswer matrix_answer(const InstructionStream& stream) {
    const Probe& probe = *stream.probe;
    const ElementType& output = probe.accumulator_type();
    const Problem problem = random_problem(probe);
    KnownAnswer answer{.inputs = OperandImage(accumulator_slots(probe)), .output_type = &output};
    place_input(probe, Operand::a, problem.a, answer.inputs);
    place_input(probe, Operand::b, problem.b, answer.inputs);
    if (const auto layout = fragment_layout(probe, Operand::metadata)) {
        // Threads whose metadata is not read still get a legal pattern.
        for (int thread = 0; thread < region::slot_threads; ++thread) {
            answer.inputs.write(slot_bit(region::slot_metadata, thread), 32, 0x44444444);
        }
        for_each_element(*layout, region::slot_metadata, [&](std::size_t at, Cell cell) {
            answer.inputs.write(at, 4, problem.metadata[cell]);
        });
    }
    int factor = stream.per_iteration;
    if (probe.is_block_scaled()) {
        // A and B are both scaled by 2.
        factor *= 4;
        for (int thread = 0; thread < region::slot_threads; ++thread) {
            answer.inputs.write(slot_bit(region::slot_scale, thread), 32, scale_factors(probe, 1));
        }
    }

    const Matrix product = product_of(probe, problem);
    const auto accumulator = [&](std::size_t at, Cell cell) {
        answer.inputs.write(at, output.bits, output.encode(problem.c[cell]));
        answer.expected.push_back({.at = at,
                                   .value = problem.c[cell] + 1.0 * factor * product[cell],
                                   .row = cell.row,
                                   .column = cell.column});
    };
    if (const auto layout = fragment_layout(probe, Operand::d)) {
        for_each_element(*layout, region::slot_d, accumulator);
    } else {
        for (int index = 0; index < product.rows() * product.columns(); ++index) {
            accumulator(8 * region::tile_d + index * output.bits,
                        {index / product.columns(), index % product.columns()});
        }
    }
    return answer;
}

}  // namespace warpscope
