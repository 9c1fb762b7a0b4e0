#pragma once

#include "teach/repertoire/Repertoire.h"

#include <QObject>

#include <memory>

namespace sightline {

/// One player's repertoires for White and for Black, as far as they have been read.
class OwnRepertoires : public QObject {
    Q_OBJECT

public:
    /// Null while there is none, or it cannot be read.
    const std::shared_ptr<const Repertoire>& of(Color side) const { return repertoires_[side]; }
    void set(Color side, std::shared_ptr<const Repertoire> repertoire) {
        repertoires_[side] = std::move(repertoire);
        emit changed();
    }

signals:
    void changed();

private:
    ByColor<std::shared_ptr<const Repertoire>> repertoires_;
};

} // namespace sightline
