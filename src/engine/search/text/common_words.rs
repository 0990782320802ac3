//! The words of each language that a question treats specially.

/// Words that shape a question but say nothing of its subject, in lower case and without apostrophes.
///
/// Accents count, so that French `dé` is not taken for `de`. A word that games use as a term, such as
/// English `will`, is left out.
pub fn fillers(language: &str) -> &'static str {
    match language {
        "ar" => {
            "في من على إلى الى عن مع ما ماذا متى أين اين كيف كم هل لماذا هو هي هم أنا انا نحن أنت انت هذا \
             هذه ذلك تلك الذي التي أن ان إن إذا اذا أو او و ثم عند عندما كان يكون يمكن يمكنني يحدث لي"
        }
        "da" => {
            "af at de dem den der det du eller en er et for fra får gør han har hun hvad hvem hvilke \
             hvilken hvis hvor hvordan hvorfor hvornår i jeg kan man mange med meget mig min mit nogen \
             noget når og om på sig sin skal sker som til var ved vi virker"
        }
        "de" => {
            "als am an auf aus bei beim bin da darf das dass dem den der des die du durch ein eine einem \
             einen einer eines er es etwas funktioniert für gibt habe haben hat ich ihr im in ist jemand \
             jemanden kann können man mein meine meinen mich mir mit muss oder passiert regel regeln \
             sich sie sind so um und viel viele vom von wann war warum was welche welcher welches wenn \
             wer werden wie wir wird wo zu zum zur"
        }
        "el" => {
            "ο η το οι τα του της των τον την τους τις ένας μια μία ένα και ή σε στο στη στην στον με \
             από για να θα που πού πώς πως τι πότε πόσο πόσα ποιος ποια ποιο γιατί όταν αν είναι έχει \
             έχω μπορώ μπορεί μου γίνεται συμβαίνει"
        }
        "en" => {
            "a about am an and any anybody anyone anything are as at be been being but by can cant \
             could did do does doesnt dont for from get gets got had happen happens has have having he \
             her him his how i if im in into is it its ive just let lets many me mean means much my of \
             on or our rule rules she should so some somebody someone something stats than that \
             thats the their them then there these they this those to us was we were what whats when where \
             which while who whom why with work works would you your"
        }
        "es" => {
            "a al algo alguien como con cual cuando cuanta cuantas cuanto cuantos cuál cuándo cuánta \
             cuántas cuánto cuántos cómo de del donde dónde el en es esta este está funciona hay la las \
             le lo los me mi mis o ocurre para pasa por puede puedo que quien quién qué regla reglas se \
             si son su sus te tengo tiene tu un una unas unos y yo"
        }
        "fi" => {
            "ei että he hän ja jos joka joku jotain kanssa kuinka kuka kun me mikä miksi milloin minun \
             minä missä miten mitkä mitä monta ne on ovat paljonko se sinä tai tapahtuu toimii tämä voi \
             voiko voin voinko"
        }
        "fr" => {
            "a au aux avec ce ces cette combien comment dans de des du elle en est et faire fait faut \
             fonctionne il ils jai je la le les lorsque ma me mes mon nous on ou où par passe peut peux \
             pour pourquoi puis quand que quel quelle quelles quels qui quil quoi quon quun règle règles \
             sa se ses si son sont sur t tu un une vous y à"
        }
        "hu" => {
            "a az aki akkor amely ami amikor egy el ez ha hogy hogyan hol hány is ki kell lehet meg \
             melyik mennyi mi mikor mit miért működik történik tudok vagy van én és"
        }
        "it" => {
            "a ad agli ai al alla alle che chi ci come con cosa da dal dalla degli dei del della delle \
             di dove e funziona gli ha ho i il in io la le lo mi mia mio nel nella o per perché posso \
             può qual qualcosa qualcuno quale quali quando quanta quante quanti quanto regola regole se \
             si sono su succede sul un una uno è"
        }
        "nb" | "nn" | "no" => {
            "av at de dem den der det du eg ei eller en er et for fra fungerer får gjør han har hun hva \
             hvem hvilke hvilken hvis hvor hvordan hvorfor i jeg kan korleis kva man mange med meg min \
             mitt mye noe noen når og om på seg sin skal skjer som til var ved vi å"
        }
        "nl" => {
            "aan als ben bij dat de die dit doet door een en er gebeurt heb heeft het hij hoe hoeveel \
             iemand iets ik in is je kan kun mag me met mijn moet naar of om op regel regels te van voor \
             waar waarom wanneer wat we welk welke werkt wie wordt ze zijn"
        }
        "pl" => {
            "a albo co coś czy dla dlaczego do dzieje działa gdy gdzie i ile ja jak jaka jaki jakie jest \
             jeśli kiedy kogoś kto która które który lub ma mam mi mogę moja może można mój na o od po \
             przez przy się są ten to w we z za zasada zasady ze że"
        }
        "pt" => {
            "a acontece algo alguém ao aos as com como da das de do dos e em eu funciona há me meu \
             minha na nas no nos o onde os ou para pode por posso quais qual quando quanta quantas \
             quanto quantos que quem regra regras se seu sua são tem tenho um uma à é"
        }
        "ro" => {
            "a al am are care ce cine cineva ceva cu cum când cât câte câți dacă de din este eu e \
             funcționează la mea meu o pe pentru poate pot sau se sunt să un unde în întâmplă și"
        }
        "ru" => {
            "а бы будет в во вы где для до его если есть за и из или к как какая какие какой когда кто \
             ли мне могу может можно мой моя мы на о об он она они от по почему правила правило при \
             происходит работает с сколько со такое то ты у что чтобы это я"
        }
        "sv" => {
            "att av de dem den det du eller en ett från fungerar får för gör han har hon hur händer i \
             jag kan man med mig min mitt mycket många när någon något och om på sig sin ska som till \
             vad var varför vem vi vid vilka vilken är"
        }
        "tr" => {
            "ben benim bir bu da de eğer gibi hangi ile ise için kadar kaç ki kim mi mu mü mı nasıl ne \
             neden nedir nerede o olur sen var ve veya ya zaman çalışır şu"
        }
        _ => "",
    }
}

/// The numbers from nought upwards, as words.
#[cfg(not(target_arch = "wasm32"))]
pub fn numbers(language: &str) -> &'static str {
    match language {
        "de" => "null eins zwei drei vier fünf sechs sieben acht neun zehn",
        "en" => {
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
             fifteen sixteen seventeen eighteen nineteen twenty"
        }
        "es" => "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
        "fr" => "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
        "it" => "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici",
        "nl" => "nul één twee drie vier vijf zes zeven acht negen tien",
        "pl" => "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć",
        "pt" => "zero um dois três quatro cinco seis sete oito nove dez onze doze",
        "ru" => "ноль один два три четыре пять шесть семь восемь девять десять",
        _ => "",
    }
}
