crate::i18n::texts! {
    SAVED: "Saved", "기록을 저장했어요";
    WATCH: "Watch the replay", "다시 보기";
    SAVING: "Saving…", "기록을 저장하고 있어요…";
}
