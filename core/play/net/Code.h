#pragma once

#include "chess/rules/Expected.h"

#include <QString>

namespace sightline {

/// Five random words, joined by hyphens.
QString makeCode();

/// The code as makeCode wrote it, from any case and with any separators. An error is a sentence for the user.
struct CodeError {
    QString message;
};
Expected<QString, CodeError> readCode(const QString& typed);

/// The pre-shared key for TLS. It is slow to compute on purpose.
QByteArray keyOfCode(const QString& code);

} // namespace sightline
