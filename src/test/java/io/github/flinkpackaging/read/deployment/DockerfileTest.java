package io.github.flinkpackaging.read.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DockerfileTest extends CheckoutFixture {
    private Deployment image(String lines) {
        file("Dockerfile", "FROM flink:1.20.1\n" + lines.replace("~", "\n") + "\n" + COPY_JOB);
        return only();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            FROM flink:1.20-scala_2.12-java17|1.20@1 java17
            FROM flink:1.14.6|1.14.6@1 java8
            FROM docker.io/library/flink:2.0|2.0@1 java17
            \uFEFFfrom --platform=linux/amd64 apache/flink:2.0.0-java21@sha256:abc|2.0.0@1 java21
            ARG V="1.19.1"~FROM flink:${V}-java11 AS base~FROM maven:3 AS build~FROM base|1.19.1@2 java11
            FROM flink:1.18 AS tools~FROM \\~  mirror.example/flink:1.20.1|1.20.1@2
            FROM flink:1.18~RUN <<EOF~from x import y~EOF|1.18@1 java11
            FROM flink:1.20~RUN cat <<<"hello"~RUN echo $((1<<4)) '<<A' && ((1<<2))~FROM flink:1.18|1.18@4 java11
            FROM flink:1.17~ENV JAVA_HOME=/usr/lib/jvm/java-17-openjdk-amd64|1.17@1 java17
            FROM flink:1.17~COPY --from=eclipse-temurin:17 /opt/java/openjdk /opt/java/openjdk|1.17@1 java17
            FROM flink:1.17~RUN tar xf /jdk.tgz -C /opt/java|1.17@1
            FROM flink:latest|^^
            FROM flink:java17|java17
            FROM team.example/flink:4.2|^^
            ARG V~FROM flink:$V|^^
            FROM eclipse-temurin:17-jre~RUN wget https://a.example/flink-1.19.1-bin-scala_2.12.tgz && tar xzf flink-1.19.1-bin-scala_2.12.tgz|1.19.1@2 java17
            FROM eclipse-temurin:21~COPY --from=flink:1.20 /opt/flink /opt/flink|1.20@2 java21
            """)
    void theLastStageTellsFlinkAndJava(String lines, String expected) {
        file("Dockerfile", (lines.replace("~", "\n") + "\n" + COPY_JOB).replace("\n", "\r\n"));
        assertThat(versions(only())).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ADD https://r.example/a-1.0.jar /opt/flink/lib/",
                "ADD --chown=flink:flink https://r.example/a-1.0.jar?x=1 ./lib/renamed.jar",
                "COPY jars/a-1.0.jar $FLINK_HOME/lib",
                "COPY [\"jars/a-1.0.jar\", \"/opt/flink/lib/\"]",
                "COPY jars/*.jar /opt/flink/lib/",
                "COPY jars /opt/flink/lib/extra",
                "COPY absent/a-1.0.jar /opt/flink/lib/",
                "WORKDIR /opt/flink~WORKDIR lib~COPY jars/a-1.0.jar .",
                "ARG V=1.0~ENV URL=https://r.example LIB=\"/opt/flink/lib\"~RUN curl -fsSLo $LIB/a-$V.jar ${URL}/a-${V}.jar",
                "ENV V 1.0~RUN wget -q -P /opt/flink/lib/ \\~  # the client~  https://r.example/a-$V.jar",
                "RUN wget --directory-prefix=lib https://r.example/a-1.0.jar",
                "RUN wget -qO lib/a.jar https://r.example/a-1.0.jar 2>/dev/null || exit 1",
                "RUN set -ex; cd /opt/flink/lib && curl --retry 3 -LO https://r.example/a-1.0.jar",
                "RUN curl -O --output-dir /opt/flink/lib https://r.example/a-1.0.jar",
                "RUN curl -L https://r.example/a-1.0.jar > /opt/flink/lib/a.jar",
                "RUN (cd /tmp && wget https://r.example/a-1.0.jar) && mv /tmp/*.jar lib/ && chown -R flink lib",
                "RUN for p in x/a/1.0/a-1.0.jar; do wget -O lib/${p##*/} https://r.example/$p; done",
                "RUN for u in https://r.example/a-1.0.jar; do curl -o \"lib/$(basename $u)\" \"$u\"; done",
                "RUN [\"bash\", \"-c\", \"wget -P lib https://r.example/a-1.0.jar\"]",
                "COPY get.sh /~RUN chmod +x /get.sh && /get.sh 1.0",
                "ADD https://r.example/a-1.0.jar https://r.example/b-1.0.jar lib/~RUN rm -f lib/b-*.jar",
                "ARG V=1.0~ARG JAR=a-${V}.jar~ADD https://r.example/${JAR} ${FLINK_HOME}/lib/${JAR}",
                "ARG MAVEN~ADD ${MAVEN}/x/a/1.0/a-1.0.jar lib/",
                "ENV JARS=\"a-1.0.jar\"~RUN set -eux; \\~ for j in $JARS; do \\~ curl -sSfL \"https://r.example/$j\" -o \"lib/$j\"; \\~ done",
                "RUN wget https://r.example/a-1.0.jar -P ./lib && echo 'abc  lib/a-1.0.jar' | sha1sum -c -",
                "RUN curl -H 'Token: a/b' -u a:b --connect-timeout 5 -fLo lib/a-1.0.jar https://r.example/get?id=7",
                "COPY --link --chmod=644 jars/a-1.0.jar /tmp/~RUN install -m 644 /tmp/a-1.0.jar /opt/flink/lib/ && rm -rf /tmp/*",
                "COPY jars /opt/jars~RUN ln -s /opt/jars/a-1.0.jar /opt/flink/lib/",
                "ADD https://r.example/a-1.0.jar lib/~RUN chmod 644 lib/*.jar~USER flink~HEALTHCHECK CMD curl -f localhost/a",
                "RUN --mount=type=bind,source=jars,target=/in cp /in/*.jar lib/",
                "RUN mvn dependency:copy -Dartifact=x:a:1.0 -DoutputDirectory=/opt/flink/lib",
                "FROM alpine AS get~WORKDIR /out~RUN wget https://r.example/a-1.0.jar~FROM flink:1.20~COPY --from=get /out/ lib/",
                "CMD wget -P lib https://r.example/a-1.0.jar && /docker-entrypoint.sh jobmanager"
            })
    void aJarReachesLib(String lines) {
        file("jars/a-1.0.jar", "");
        file("get.sh", "#!/bin/sh\ncd \"$FLINK_HOME/lib\"\nwget https://r.example/a-$1.jar\n");
        assertThat(jars(image(lines))).containsExactly("LIB a-1.0.jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ADD https://r.example/a-1.0.jar /opt/flink/opt/",
                "# RUN wget -P lib https://r.example/a-1.0.jar",
                "RUN echo 'wget -P lib https://r.example/a-1.0.jar'",
                "RUN cd lib~RUN wget https://r.example/a-1.0.jar",
                "ADD https://r.example/a-1.0.jar lib/~FROM flink:1.20",
                "ADD https://r.example/a-1.0.jar plugins/",
                "RUN rm -rf /var/lib/apt/lists/* && ln -s /usr/lib/x.so /usr/local/lib/"
            })
    void nothingReachesLib(String lines) {
        assertThat(jars(image(lines))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "COPY absent/ /opt/flink/lib/",
                "RUN <<EOF~get() {~  wget -P lib \"https://r.example/$1-$2.jar\"~}~get a 1.0~EOF",
                "RUN bash <<'EOF'~JARS=(~ \"a-1.0\"~)~for j in \"${JARS[@]}\"; do wget -P lib https://r.example/$j.jar; done~EOF",
                "ARG A=yes B=no~RUN if [ $B = yes ]; then wget -P lib https://r.example/b-1.0.jar; elif [ -n \"$A\" ]; then wget -P lib https://r.example/a-1.0.jar; fi",
                "RUN [ -f lib/a-1.0.jar ] || wget -P lib https://r.example/a-1.0.jar",
                "COPY jars /opt/jars~RUN cp -r /opt/jars/. lib && find lib -name '*.jar' -exec chmod 644 {} \\;",
                "RUN wget https://r.example/Python.tgz && tar xf Python.tgz && ls -l /opt/flink/lib",
                "RUN wget -P lib https://r.example/{a,b}-1.0.jar",
                "RUN wget -r -P lib https://r.example/jars/",
                "RUN rsync -a /jars/ lib/",
                "RUN cp --parents /a-1.0.jar lib",
                "RUN ln -s opt/flink-sql-client-1.20.1.jar lib/",
                "RUN ln -s /opt/flink/lib /l && cp /a-1.0.jar /l/",
                "RUN cp /a-1.0.jar $TARGET",
                "RUN echo broken > lib/flink-json-1.20.1.jar",
                "RUN python3 -c \"import os; os.system('fetch flink jars')\"",
                "RUN curl -s https://r.example/install | sh",
                "RUN test -d /in && cd lib; wget https://r.example/a-1.0.jar",
                "COPY --exclude=*.txt jars/ lib/",
                "ENV FLINK_LIB_DIR=/jars",
                "ONBUILD COPY jars lib/",
                "VOLUME /opt/flink/lib~RUN cp /a-1.0.jar lib/",
                "FETCH connectors",
                "RUN sh < /absent.sh",
                "RUN base64 -d /script | bash",
                "COPY --from=team.example/jars:1 /out /opt/flink/",
                "COPY --from=team.example/flink-base:1 /opt/flink /opt/flink",
                "COPY absent/*.jar /opt/flink/lib/",
                "COPY --from=team.example/jars:1 /jars /opt/flink/lib",
                "ADD jars.tar.gz /opt/flink/lib/",
                "RUN wget -i /urls.txt -P lib",
                "RUN cat /urls.txt | xargs -n1 wget -P /opt/flink/lib",
                "RUN while read url; do wget -P lib $url; done < /urls.txt",
                "RUN find /downloads -name '*.jar' -exec cp {} /opt/flink/lib/ \\;",
                "RUN tar xf /jars.tgz -C /opt/flink/lib",
                "RUN /fetch-connectors.sh",
                "RUN python3 fetch.py --to=/opt/flink/lib",
                "RUN if [ $(uname -m) = arm ]; then wget -P lib https://r.example/a-1.0.jar; fi"
            })
    void whatCannotBeFollowedIsUnknown(String lines) {
        assertThat(jars(image(lines)))
                .filteredOn(jar -> jar.startsWith("LIB"))
                .isNotEmpty()
                .allMatch(jar -> jar.matches("LIB [*$].*"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RUN apt-get update && apt-get install -y tzdata && pip3 install apache-flink",
                "RUN frobnicate --out /var/cache/x && python3 -m venv /opt/venv",
                "RUN keytool -import -keystore $JAVA_HOME/lib/security/cacerts",
                "RUN if [ $(uname -m) = arm ]; then wget -P /usr/local/bin https://r.example/tool; fi",
                "RUN T=$(mktemp -d) && tar xf /a.tgz -C $T && rm -rf $T",
                "RUN sed -i 's/8081/8082/' conf/config.yaml && chown -R flink:flink . && chmod -R g+w .",
                "RUN rm -f lib/flink-json-1.19.0.jar",
                "LABEL a=b~EXPOSE 1~VOLUME /data~SHELL [\"/bin/bash\", \"-o\", \"pipefail\", \"-c\"]~RUN echo a | tee /b"
            })
    void whatCannotTouchFlinkLeavesAllKnown(String lines) {
        Deployment image = image(lines);
        assertThat(jars(image)).isEmpty();
        assertThat(image.removedFromLib).isEmpty();
        assertThat(image.notAnalyzed).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RUN if [ $A = b ]; then rm lib/flink-json-*.jar; fi",
                "RUN [ $A = b ] || exit 0; rm lib/flink-json-*.jar",
                "RUN grep -q a /b && rm lib/flink-json-*.jar",
                "RUN rm /absent && rm lib/flink-json-*.jar || true",
                "RUN case $A in b) rm lib/flink-json-*.jar;; esac",
                "RUN for j in $(cat /list); do rm lib/flink-json-*.jar; done"
            })
    void aRemovalThatMayNotHappenIsANoticeAndAddsNoJar(String line) {
        Deployment image = image(line);
        assertThat(jars(image)).isEmpty();
        assertThat(image.removedFromLib).isEmpty();
        assertThat(image.notAnalyzed)
                .singleElement()
                .matches(notice -> notice.location.line == 2 && notice.detail.startsWith("lib/"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    RUN frobnicate conf/config.yaml|conf/
    RUN frobnicate /opt/flink/plugins|plugins/
    COPY <<EOF /a.sql~SELECT 1;~EOF~RUN sed -i s/1/2/ /a.sql|the job's SQL
    COPY target/job.jar /job.jar~RUN zip -d /job.jar 'META-INF/*'|the job's jar
    """)
    void anUnknownCommandMakesUnknownOnlyWhatItNames(String lines, String part) {
        Deployment image = image(lines);
        assertThat(jars(image)).noneMatch(jar -> jar.startsWith("LIB"));
        assertThat(image.notAnalyzed)
                .singleElement()
                .matches(notice -> notice.detail.startsWith(part + ", because of the command"));
    }

    @Test
    void directivesMayComeInAnyOrder() {
        file(
                "Dockerfile",
                "# syntax=docker/dockerfile:1\n# escape=`\nFROM flink:1.20\nRUN wget -P lib `\n https://r.example/a-1.0.jar\n"
                        + COPY_JOB);
        assertThat(jars(only())).containsExactly("LIB a-1.0.jar");
    }

    @Test
    void dockerignoreMattersWhereItTouchesWhatIsCopied() {
        file("jars/a-1.0.jar", "");
        file(".dockerignore", "*\n!target/*.jar\n!jars\n");
        assertThat(image("COPY jars lib/").notAnalyzed).isEmpty();
        file(".dockerignore", "# data\n**/a-*.jar\n");
        assertThat(jars(only())).containsExactly("LIB *");
        assertThat(only().notAnalyzed)
                .singleElement()
                .matches(notice -> notice.location.toString().equals(".dockerignore:2"));
    }

    @Test
    void aBuildInTheImageMakesWhatDockerignoreKeptOut() {
        file(".dockerignore", "target\n");
        file(
                "Dockerfile",
                "FROM maven:3 AS b\nWORKDIR /app\nCOPY . .\nRUN mvn package\nFROM flink:1.20\nCOPY --from=b /app/target/job.jar usrlib/");
        assertThat(used()).containsExactly("Dockerfile");
        assertThat(only().notAnalyzed).isEmpty();
    }

    @Test
    void pluginsAndUsrlibAreToldFromLib() {
        assertThat(jars(image("""
                RUN mkdir plugins/s3 && cp opt/flink-s3-fs-presto-*.jar plugins/s3/
                ADD https://r.example/a-1.0.jar usrlib/
                ENV ENABLE_BUILT_IN_PLUGINS=flink-gs-fs-hadoop-1.20.1.jar
                """)))
                .containsExactly(
                        "PLUGINS flink-gs-fs-hadoop-1.20.1.jar",
                        "PLUGINS flink-s3-fs-presto-*.jar",
                        "WITH_JOB a-1.0.jar");
    }

    @Test
    void aJarHasTheLineThatFetchesIt() {
        Deployment image = image("RUN true && \\~  # a comment~  wget -P lib https://r.example/a-1.0.jar");
        assertThat(image.jarsByProcess.get("the image").get(0).content.location).hasToString("Dockerfile:4");
    }

    @Test
    void thePlannersAreSwapped() {
        Deployment image =
                image("RUN mv lib/flink-table-planner-loader-*.jar opt/ && mv opt/flink-table-planner_2.12-*.jar lib/");
        assertThat(jars(image)).containsExactly("LIB flink-table-planner_2.12-*.jar");
        assertThat(image.removedFromLib).containsExactly("flink-table-planner-loader-*.jar");
    }

    @Test
    void settingsAreAppendedToTheConfiguration() {
        Deployment image = image("""
                RUN echo "classloader.resolve-order: parent-first" >> conf/config.yaml && echo "a: b" >> conf/config.yaml
                """);
        assertThat(image.configuration.get("classloader.resolve-order"))
                .hasToString("classloader.resolve-order: parent-first (Dockerfile:2)");
    }

    @Test
    void scriptsAndPipelinesAreFoundButNotThoseOfAWholeProject() {
        file("sql/a.sql", "");
        file("sql/cdc.yaml", "source:\n  type: mysql\nsink:\n  type: doris\n");
        file("sql/other.yaml", "a: b");
        assertThat(image("COPY sql /sql~COPY . /project~COPY <<EOF /b.sql~SELECT 1;~EOF").scripts)
                .extracting(script -> script.path)
                .containsExactly("/b.sql", "/sql/a.sql", "/sql/cdc.yaml");
    }

    @Test
    void theCommandNamesTheClass() {
        assertThat(image("CMD [\"standalone-job\", \"--job-classname\", \"com.acme.Jbo\"]").entryClass.value)
                .isEqualTo("com.acme.Jbo");
    }

    @Test
    void aScriptThatNeverEndsIsANotice() {
        assertThat(unread(image("RUN echo 'sh /f' > /f; sh /f"))).containsExactly("FILE");
    }

    @Test
    void noTextBreaksTheReader() {
        List<String> pieces = List.of(
                "\nRUN ",
                "\nCOPY ",
                "\nADD ",
                "\nENV ",
                "\nARG ",
                "\nFROM ",
                "\nCMD ",
                "\nWORKDIR ",
                " ",
                " ",
                "\\\n",
                "\\",
                "'",
                "\"",
                "`",
                "$",
                "${",
                "$(",
                "(",
                ")",
                "{",
                "}",
                "[",
                "]",
                "<<",
                "<",
                ">",
                "|",
                "&&",
                ";",
                "#",
                "=",
                "*",
                "/",
                "..",
                "\u0001",
                "a",
                "a.jar",
                "lib",
                "if ",
                "then ",
                "fi ",
                "for ",
                "in ",
                "do ",
                "done ",
                "case ",
                "function ",
                "cp ",
                "mv ",
                "rm ",
                "-t ",
                "wget ",
                "curl ",
                "-o",
                "-D",
                "sh -c ",
                "flink run ",
                "--from=");
        Random random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            String text =
                    random.ints(25, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            file("Dockerfile", "FROM flink:1.20\n" + COPY_JOB + "RUN " + text);
            assertThat(search()).as(text).isNotEmpty();
        }
    }
}
