// One check's verdict and evidence, as a button that leads to the code.
#pragma once

#include <QAbstractButton>

#include "app/gui/model/proof.hpp"

namespace warpscope::gui {

class ProofBadge : public QAbstractButton {
public:
    explicit ProofBadge(const char* name);
    void show_proof(Proof proof);
    /// A brief badge has no line for the evidence.
    void set_brief(bool brief);
    [[nodiscard]] const Proof& proof() const { return proof_; }
    [[nodiscard]] QSize sizeHint() const override { return {theme().px(200), theme().px(brief_ ? 36 : 54)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Proof proof_;
    bool brief_ = false;
};

}  // namespace warpscope::gui
