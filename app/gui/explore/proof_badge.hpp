// One check's verdict and evidence, as a button that leads to the code.
#pragma once

#include <QAbstractButton>

#include "app/gui/model/proof.hpp"

namespace warpscope::gui {

class ProofBadge : public QAbstractButton {
public:
    explicit ProofBadge(const char* name);
    void show_proof(Proof proof);
    [[nodiscard]] const Proof& proof() const { return proof_; }
    [[nodiscard]] QSize sizeHint() const override { return {theme().px(200), theme().px(54)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Proof proof_;
};

}  // namespace warpscope::gui
