#include "play/net/Code.h"

#include <QCoreApplication>
#include <QFile>
#include <QPasswordDigestor>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace sightline {
namespace {

constexpr qsizetype wordsInCode = 5;

const QStringList& codeWords() {
    static const QStringList words = [] {
        QFile file(QStringLiteral(":/codes/words.txt"));
        return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()).simplified().split(u' ')
                                              : QStringList();
    }();
    return words;
}

} // namespace

QString makeCode() {
    QStringList words;
    while (words.size() < wordsInCode)
        words << codeWords()[QRandomGenerator::system()->bounded(codeWords().size())];
    return words.join(u'-');
}

Expected<QString, CodeError> readCode(const QString& typed) {
    static const QRegularExpression separators(QStringLiteral("[^\\p{L}\\d]+"));
    const QStringList words = typed.left(200).toLower().split(separators, Qt::SkipEmptyParts);
    for (const QString& word : words)
        if (!codeWords().contains(word))
            return CodeError{
                QCoreApplication::translate("Network", "“%1” is in no code. Check its spelling.").arg(word)};
    if (words.size() != wordsInCode)
        return CodeError{QCoreApplication::translate("Network", "A code has five words.")};
    return words.join(u'-');
}

QByteArray keyOfCode(const QString& code) {
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, code.toUtf8(),
                                              "Sightline network game", 10'000, 32);
}

} // namespace sightline
