crate::i18n::texts! {
    SAVED: "Saved", "기록을 저장했어요";
    SAVING: "Saving…", "기록을 저장하고 있어요…";
}
