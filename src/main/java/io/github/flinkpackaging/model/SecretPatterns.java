package io.github.flinkpackaging.model;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How credentials are written. The first group of each pattern is the secret, and each takes linear time. */
final class SecretPatterns {
    /** The words of Flink's GlobalConfiguration.SENSITIVE_KEYS, with the spellings of environment variables. */
    private static final String FLINKS_WORDS =
            "password|secret|fs[._]azure[._]account[._]key|api[-_.]?key|auth[-_]params"
                    + "|service[-_]key|token|basic[-_]auth|jaas[._]config|http[-_]headers";

    private static final String OTHER_WORDS =
            "passwd|passphrase|(?<=[-_.;?&])(?:pwd|pass|sig|signature)\\b|credential|access[-_.]?key|private[-_.]?key|user[._]info";

    static final Pattern SENSITIVE_KEY = Pattern.compile("(?i)" + FLINKS_WORDS + "|" + OTHER_WORDS);

    /** The end of a key, from its sensitive word on. */
    private static final String KEY = "(?i)(?:" + FLINKS_WORDS + "|" + OTHER_WORDS + ")[\\w.-]{0,100}+";

    private static final String EQUALS = "['\"]? {0,10}= {0,10}";

    static final List<Pattern> IN_ANY_TEXT = compile(
            // The password of a URL, or a token in place of its user.
            "://[^\\s/:@]{0,200}+:([^\\s]{1,500})@(?=[\\w\\[])",
            "://([^\\s/:@]{20,500}+)@(?![\\w.-]{1,100}\\.(?:windows|azure)\\.)",
            "jdbc:oracle:\\w{1,10}:[^\\s/@:]{1,200}+/([^\\s@]{1,200}+)@",
            // The options of a JAAS login module.
            "LoginModule {1,10}(?:required|requisite|sufficient|optional) {1,10}(\\w{1,100}+ {0,10}=[^\\r\\n]*+)",
            KEY + EQUALS + "'([^\\r\\n]{1,2000}?)(?:(?<!')'(?!')|$)",
            KEY + EQUALS + "\"([^\"\\r\\n]++)",
            KEY + "['\"]?=(?![=\"'])([^\\s&;]++)",
            KEY + "\": {0,10}\"([^\"\\r\\n]++)",
            "--[\\w.-]{0,100}?" + KEY + " ([^\\s-]\\S*+)");

    /** The plugin's own wording has these forms too, as in "token-job.jar: OK". */
    static final List<Pattern> IN_FOREIGN_TEXT = compile(
            "(?m)(?<![\\w.$-])(?![\\w.$]{0,200}(?:Exception|Error):)[\\w.-]{0,100}?" + KEY
                    + " {0,10}(?:: | = | -> )([^\\r\\n]++)",
            "(?i)\\b(?:Bearer|Basic) ([\\w+/=.~-]{16,}+)",
            // Flink's SQL parser quotes the token at which it stopped, which may be any value.
            "Encountered \"(?![A-Z_ \\p{Punct}]{1,40}\" at line)([^\\r\\n]{1,2000}?)\" at line",
            "Encountered: [^\\r\\n]{0,40}after : \"([^\\r\\n]++)");

    private SecretPatterns() {}

    private static List<Pattern> compile(String... patterns) {
        return Arrays.stream(patterns).map(Pattern::compile).collect(Collectors.toUnmodifiableList());
    }
}
