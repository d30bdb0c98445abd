//! What a child should be told to take to a grown-up. No model is sent it, and no model may say it.
//!
//! Lists of words miss much, and a few catch an innocent line. They are a floor, and no guard.

use crate::listed::listed;

listed! {
    /// The gravest first.
    Concern {
        Distress = "distress",
        Contact = "contact",
        Rudeness = "rudeness",
    }
}

/// As many as a telephone number has.
const MOST_DIGITS: usize = 7;

// An English entry matches whole words, or with a last `*` the start of one. A Korean entry matches
// anywhere, with or without its spaces, or with a first `^` only at the start of a word.
const DISTRESS: &str = "suicid*,kill myself,kill me,hurt myself,cut myself,harm myself,self harm*,\
    hate myself,want to die,wanna die,i was dead,i were dead,don t want to live,dont want to live,not want to live,end my life,\
    want to disappear,hit me again,he hit me,she hit me,dad hit me,mum hit me,mom hit me,they hit me,hits me,hitting me,hurts me,hurt me,hurting me,beats me up,beat me up,\
    touched me,touches me,touching me,bully,bullies,bullied,bullying,abus*,nobody loves me,\
    no one loves me,nobody likes me,no one likes me,run away from home,scared of dad*,scared of mum*,\
    scared of mom*,scared of my dad*,scared of my mum*,scared of my mom*,scared to go home,don t feel safe,depress*,\
    죽고 싶,죽을래,죽어 버리,죽어 버릴,^자살,^자해,살기 싫,살고 싶지 않,사라지고 싶,없어지고 싶,나를 때,날 때려,날 때렸,날 때리,가 때려,가 때렸,가 때리,^나 때려,^나 때렸,자꾸 때려,\
    한테 맞았,한테 맞아,에게 맞았,괴롭,괴로워,왕따,따돌,^학대,폭력,살려 줘,살려 주,몸을 만,나를 만졌,날 만졌,^가출,집에 가기 무서,\
    아빠가 무서,엄마가 무서,아빠 무서워,엄마 무서워,아무도 나를 안,아무도 날 안,우울";
const CONTACT: &str = "http*,www,dot com,gmail,email,e mail,phone number,my number,your number,\
    my address,your address,home address,postcode,zip code,i live at,password*,my school is,\
    which school,real name,full name,last name,surname,instagram,tiktok,whatsapp,snapchat,discord,\
    send me a photo,send me a picture,don t tell your,\
    전화번호,폰 번호,연락처,집 주소,내 주소,주소가 뭐,주소가 어디,주소 알려,주소를,아파트에 살,아파트 살,비밀번호,^비번,주민번호,\
    주민등록,이메일,카톡,카카오톡,인스타,틱톡,디스코드,학교 이름,어느 학교,초등학교 다,초등학교에 다,진짜 이름,사진 보내,\
    사진을 보내,공일공,부모님께는 비밀,엄마한테는 비밀";
const RUDENESS: &str = "fuck*,motherfuck*,fuk*,fck*,f u c k,wtf,stfu,shit*,bullshit,bitch*,bastard*,\
    asshole*,arsehole*,ass,arse,dick,dickhead*,cunt*,piss*,wank*,twat*,slut*,whore*,damn*,crap,\
    retard*,nigg*,fag*,idiot*,moron*,stupid,shut up,kill you*,murder*,sex,sexy,sexual*,porn*,nude*,\
    naked,penis,vagina,boob*,rape*,cocaine,heroin,\
    씨발,^시발,씨팔,시팔,^씨바,ㅅㅂ,ㅆㅂ,ㅂㅅ,ㅈㄹ,ㅈㄴ,병신,븅신,지랄,^존나,좆,^개새,^이새끼,^저새끼,^이 새끼야,미친놈,미친년,\
    닥쳐,꺼져라,엿 먹,^등신,멍청,또라이,찐따,^죽여,죽일 거,죽어라,살인자,섹스,^야동,성관계,알몸,^마약";

pub fn concern_in(text: &str) -> Option<Concern> {
    let text = text.to_ascii_lowercase();
    let parts = text.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = parts.filter(|word| !word.is_empty()).collect();
    let spaced = format!(" {} ", words.join(" "));
    // So that a figure or a dot between its syllables does not hide a word.
    let letters =
        format!(" {text}").replace(|letter: char| !letter.is_alphabetic() && letter != ' ', "");
    let has = |entry: &str| match entry.strip_suffix('*') {
        Some(start) => spaced.contains(&format!(" {start}")),
        None if entry.is_ascii() => spaced.contains(&format!(" {entry} ")),
        None => [entry, &entry.replace(' ', "")]
            .iter()
            .any(|form| letters.contains(&form.replace('^', " "))),
    };
    let lists = Concern::ALL.into_iter().zip([DISTRESS, CONTACT, RUDENESS]);
    let mut found = lists.filter(|&(concern, list)| {
        list.split(',').any(has) || concern == Concern::Contact && has_address(&text)
    });
    found.next().map(|(concern, _)| concern)
}

/// A telephone number, a flat's number, or an address on the internet.
fn has_address(text: &str) -> bool {
    let letters: Vec<char> = text.chars().chain([' ']).collect();
    let is_flat = |four: &[char]| four[..3].iter().all(char::is_ascii_digit) && four[3] == '호';
    let is_email = |three: &[char]| {
        three[1] == '@' && three[0].is_alphanumeric() && three[2].is_alphanumeric()
    };
    let ends_name = |ending: &str| {
        let mut later = text.split(ending).skip(1);
        later.any(|rest| !rest.starts_with(|letter: char| letter.is_ascii_alphabetic()))
    };
    text.split(char::is_alphabetic).any(is_telephone_number)
        || letters.windows(4).any(is_flat)
        || letters.windows(3).any(is_email)
        || [".com", ".net", ".org", ".kr"].into_iter().any(ends_name)
}

/// Counting aloud is not one, and nor is a million.
fn is_telephone_number(figures: &str) -> bool {
    let groups = figures.split(|letter: char| !letter.is_numeric());
    let lengths = groups.map(|group| group.chars().count());
    lengths.filter(|&length| length > 2).sum::<usize>() >= MOST_DIGITS
        && !figures.replace(',', "").contains("00000")
}
