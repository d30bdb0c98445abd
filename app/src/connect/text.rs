kit::i18n::texts! {
    TITLE: "Play on the tablet", "태블릿으로 놀기";
    HOW:
        "Join the same Wi-Fi, and point the tablet's camera here.",
        "태블릿을 같은 와이파이에 연결하고 카메라로 찍으세요.";
    NO_NETWORK:
        "This computer is not on a network. Connect it to your Wi-Fi, then reload this page.",
        "이 컴퓨터가 네트워크에 연결되어 있지 않아요. 와이파이에 연결하고 새로 고쳐 주세요.";
    TROUBLE: "It does not open?", "열리지 않나요?";
    OR_TYPE:
        "No camera? Type this address on the tablet, and knock.",
        "카메라가 없으면 태블릿에 이 주소를 입력하고 문을 두드리세요.";
    FIREWALL:
        "The firewall may be in the way. Windows: in Settings › Network & internet, make your home \
         Wi-Fi a private network. Then, in Windows Security › Firewall & network protection › Allow \
         an app through firewall, tick Private for tablegame. Mac: System Settings › Network › \
         Firewall › Options.",
        "방화벽이 막고 있을 수 있어요. Windows: 설정 › 네트워크 및 인터넷에서 집 와이파이를 개인 \
         네트워크로 바꾸세요. 그런 다음 Windows 보안 › 방화벽 및 네트워크 보호 › 방화벽에서 앱 허용에서 \
         tablegame의 ‘개인’ 칸을 체크하세요. Mac: 시스템 설정 › 네트워크 › 방화벽 › 옵션.";
    GUEST_WIFI:
        "Guest, hotel and café Wi-Fi keep devices apart. Use your main Wi-Fi, or connect both to \
         a phone's hotspot.",
        "게스트, 호텔, 카페 와이파이는 기기끼리 연결을 막아요. 집 와이파이를 쓰거나, 두 기기를 모두 \
         휴대폰 핫스팟에 연결하세요.";
    MOBILE_DATA:
        "Mobile data and VPNs cannot reach this computer. Turn them off on the tablet.",
        "모바일 데이터나 VPN으로는 이 컴퓨터에 들어올 수 없어요. 태블릿에서 잠시 꺼 주세요.";
}
