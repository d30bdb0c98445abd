kit::i18n::texts! {
    TITLE: "Check this device", "기기 점검";
    FINGERS: "Fingers", "손가락";
    FINGERS_PROMPT: "Put down as many fingers as you can", "손가락을 되도록 많이 올려 보세요";
    FINGERS_COUNT: "Now {0} · most so far {1}", "지금 {0}개 · 가장 많을 때 {1}개";
    FINGERS_DELAY:
        "The last touch took {0} ms to arrive, and the slowest {1} ms. Rest one finger and tap with \
         another: it should stay under about 50.",
        "마지막 터치는 {0}ms, 가장 느린 터치는 {1}ms 만에 도착했어요. 한 손가락을 올려 둔 채 다른 \
         손가락으로 눌러도 50쯤을 넘지 않으면 좋아요.";
    FINGERS_ADVICE:
        "Four players need four fingers at once. If the dots vanish at three or four, the system \
         is taking them for a gesture. iPad: Settings › Multitasking & Gestures › turn off the \
         four and five finger gestures. Android: turn off the three-finger screenshot.",
        "네 명이 놀려면 화면이 손가락 네 개를 한꺼번에 알아봐야 해요. 서너 개째에서 점이 사라지면 설정을 바꿔 주세요. iPad: 설정 › 멀티태스킹 및 제스처에서 네 손가락 및 다섯 손가락 제스처를 끄세요. Android: 세 손가락 화면 캡처를 끄세요.";
    AVAILABLE: "Available", "쓸 수 있어요";
    MISSING: "Missing", "쓸 수 없어요";
    TRY: "Try it", "해 보기";

    TOUCH: "Touch screen", "터치 화면";
    TOUCH_YES: "Try the finger test to see how many it tracks.", "손가락을 몇 개까지 알아보는지 직접 올려 보세요.";
    TOUCH_NO:
        "Share a keyboard instead: press any key at the table to see everyone's keys.",
        "키보드로 함께 놀 수 있어요. 게임 중에 아무 키나 누르면 자리마다 키가 보여요.";
    SOUND: "Sound", "소리";
    SOUND_YES:
        "If you hear nothing, turn the volume up. On an iPad or iPhone, turn silent mode off.",
        "소리가 안 나면 음량을 올려 보세요. iPad나 iPhone은 무음 모드를 꺼야 들려요.";
    SOUND_NO:
        "Everything that is heard is also shown. For sound, update this browser or try another.",
        "소리로 알리는 것은 화면에도 모두 나와요. 소리를 들으려면 브라우저를 업데이트하거나 바꿔 보세요.";
    VIBRATION: "Vibration", "진동";
    VIBRATION_YES:
        "If you feel nothing, this device has no motor. Many tablets do not.",
        "아무 느낌이 없으면 진동이 안 되는 기기예요. 그런 태블릿이 많아요.";
    VIBRATION_NO:
        "Safari and Firefox cannot vibrate. The games play the same without it.",
        "Safari와 Firefox에서는 진동이 안 돼요. 없어도 똑같이 놀 수 있어요.";
    AWAKE: "Keeping the screen on", "화면 켜 두기";
    AWAKE_YES: "The screen stays on during a game.", "게임하는 동안 화면이 꺼지지 않아요.";
    AWAKE_NO:
        "We try to keep it on with a hidden, silent video. If it still goes dark, set a longer \
         time. iPad: Settings › Display & Brightness › Auto-Lock. Android: Settings › Display › \
         Screen timeout. Windows: Settings › System › Power. A locked screen only pauses the game.",
        "보이지 않는 무음 영상으로 화면을 켜 둬요. 그래도 꺼지면 시간을 늘려 주세요. iPad: 설정 › \
         디스플레이 및 밝기 › 자동 잠금. Android: 설정 › 디스플레이 › 화면 자동 꺼짐 시간. Windows: \
         설정 › 시스템 › 전원. 화면이 잠겨도 게임은 잠시 멈출 뿐이에요.";
    FULLSCREEN: "Fullscreen", "전체 화면";
    FULLSCREEN_YES:
        "On an iPad, a downward swipe leaves fullscreen. There, use Share › Add to Home Screen.",
        "iPad에서는 아래로 밀면 전체 화면이 풀려요. 대신 공유 › 홈 화면에 추가를 쓰세요.";
    FULLSCREEN_NO:
        "To hide the browser's bars, use Share › Add to Home Screen, and open it from there.",
        "주소 창을 숨기려면 공유 › 홈 화면에 추가를 누르고, 홈 화면에서 여세요.";
    STORAGE: "Remembering games and settings", "게임과 설정 기억하기";
    STORAGE_YES: "A game can be resumed after a reload.", "새로 고침해도 하던 게임을 이어 할 수 있어요.";
    STORAGE_NO:
        "A reload will lose the game in progress. Leave private browsing, or allow cookies and \
         site data for this address.",
        "새로 고침하면 하던 게임이 사라져요. 개인정보 보호 모드를 끄거나, 이 주소의 쿠키와 사이트 \
         데이터를 허용해 주세요.";
    OFFLINE: "Playing without a network", "인터넷 없이 놀기";
    OFFLINE_YES:
        "After one visit, the menu and Halli Galli open with no network. Add this page to the \
         home screen, and it starts like an app.",
        "한 번 들어온 뒤에는 인터넷 없이도 메뉴와 할리갈리가 열려요. 홈 화면에 추가하면 앱처럼 쓸 수 \
         있어요.";
    OFFLINE_NO:
        "Browsers allow it only at https addresses. Plain http is usual on home Wi-Fi, and every \
         game works: keep the computer that runs TableGame switched on.",
        "https 주소에서만 되는 기능이에요. 집 와이파이에서는 보통 http 주소를 쓰고, 게임은 모두 잘 \
         돼요. TableGame을 켠 컴퓨터만 끄지 마세요.";
}
