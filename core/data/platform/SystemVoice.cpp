#include "data/platform/SystemVoice.h"

#ifdef Q_OS_WIN
#include <array>

#include <objbase.h>
#include <sapi.h>
#include <wrl/client.h>
#endif

namespace sightline {

#ifdef Q_OS_WIN
namespace {

using Microsoft::WRL::ComPtr;

QLocale::Language languageOf(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* codes = nullptr; // such as "409;9"
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &codes)))
        return QLocale::AnyLanguage;
    const LCID code = QString::fromWCharArray(codes).section(u';', 0, 0).toUInt(nullptr, 16);
    CoTaskMemFree(codes);
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(code, name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return QLocale(QString::fromWCharArray(name.data())).language();
}

/// While it lives, this thread may use COM.
struct ComOnThisThread {
    ComOnThisThread() = default;
    Q_DISABLE_COPY_MOVE(ComOnThisThread)
    ~ComOnThisThread() {
        if (started)
            CoUninitialize();
    }

    bool started = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
};

class SapiVoice final : public SystemVoice {
public:
    bool choose(QLocale::Language language) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> installed; // the user's own comes first
        if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &voice_)) ||
            FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL,
                                    IID_ISpObjectTokenCategory, &category)) ||
            FAILED(category->SetId(SPCAT_VOICES, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, &installed)))
            return false;
        constexpr int rateForChildren = -1; // on a scale from -10 to 10
        voice_->SetRate(rateForChildren);
        for (ComPtr<ISpObjectToken> each; installed->Next(1, each.ReleaseAndGetAddressOf(), nullptr) == S_OK;)
            if (languageOf(*each.Get()) == language)
                return SUCCEEDED(voice_->SetVoice(each.Get()));
        return false;
    }

    bool say(const QString& text) override {
        return SUCCEEDED(voice_->Speak(text.toStdWString().c_str(),
                                       SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, nullptr));
    }

    bool isSpeaking() const override { return voice_->WaitUntilDone(0) == S_FALSE; }

private:
    ComOnThisThread com_;
    ComPtr<ISpVoice> voice_;
};

} // namespace

std::unique_ptr<SystemVoice> SystemVoice::speaking(QLocale::Language language) {
    auto voice = std::make_unique<SapiVoice>();
    return voice->choose(language) ? std::move(voice) : nullptr;
}

#else

std::unique_ptr<SystemVoice> SystemVoice::speaking(QLocale::Language /*language*/) {
    return nullptr;
}

#endif

} // namespace sightline
