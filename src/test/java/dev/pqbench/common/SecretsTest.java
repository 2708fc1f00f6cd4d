package dev.pqbench.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Djavax.net.ssl.keyStorePassword=<a b,c=d;'e>",
        "-Dhttps.proxyPassword=<s3cret>",
        "-DDB_PASSWORD_2=<s3cret>",
        "-Ddb.password.staging=<s3cret>",
        "-Dstorepass=<s3cret>",
        "-Dhsm.pin=<1234>",
        "-Dgithub.token=<ghp_abc>",
        "-Ddd.api-key=<abc>",
        "-DAPIKey=<abc>",
        "-Daws.secretAccessKey=<a/b+c=>",
        "-Daws.accessKeyId=<AKIA>",
        "-Dotel.exporter.otlp.headers=<x-team=abc>",
        "-Ddb=postgres://<app:p@ss/word>@db.example:5432/main",
        "-Dsentry.dsn=https://<abc123>@sentry.example/1",
        "-Dtoken.url=https://<app:s3cret>@auth.example",
        "-Ddb=jdbc:oracle:thin:<scott/tiger>@db.example:1521:main",
        "-Ddb=jdbc:mysql://db.example/main?user=app&password=<s3cret>&ssl=true",
        "-Ddb=jdbc:sqlserver://db.example;password={<a;b=c>};encrypt=true",
        "-Djaas=PlainLoginModule required username=\"app\" password=\"<s3 cret>\";",
        "-Dconfig={\"user\":\"app\",\"password\": \"<s3cret>\"}",
        "-Dextra=Authorization: <Bearer abc>",
        "-javaagent:x.jar=license_key=<abc>",
        "-javaagent:/opt/token.jar=app=shop,apiKey=<a,b>,port=80;secret=<c>",
        "-javaagent:x.jar=token:<abc>",
        "-agentpath:C:\\agent.dll=server=h,tenanttoken=<abc>"
      })
  void mask_hidesWhatIsInBrackets(String marked) {
    String flag = marked.replaceAll("[<>]", "");
    String masked = marked.replaceAll("<.*?>", "***");
    assertThat(Secrets.mask(flag)).isEqualTo(masked);
    assertThat(Secrets.mask(masked)).isEqualTo(masked);
    assertThat(Secrets.isMasked(masked)).isTrue();
    assertThat(Secrets.isMasked(flag)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Djdk.tls.keyLimits=AES/GCM/NoPadding KeyUpdate 2^37",
        "-Djavax.net.ssl.keyStore=/etc/secret/store.p12",
        "-Djavax.net.ssl.keyStoreType=PKCS12",
        "-Djavax.net.ssl.keyStorePassword=",
        "-Djdk.tls.ephemeralDHKeySize=2048",
        "-Dcom.sun.management.jmxremote.password.file=/etc/jmx",
        "-Dorg.bouncycastle.pkcs12.ignore_useless_passwd=true",
        "-Dtokenizer=fast",
        "-Dcache.bypass=all",
        "-Dbanner=***",
        "-Drepo=https://repo.example:8443/a@b",
        "-Djava.library.path=/opt/secret:/opt/token",
        "-XX:CompileCommand=exclude,com.example.Token::parse",
        "--add-opens=java.base/com.example.token=ALL-UNNAMED",
        "-javaagent:/opt/secret=port=80",
        "-agentlib:jdwp=transport=dt_socket,server=y,address=*:5005",
        "-Xlog:gc*:file=gc.log"
      })
  void mask_keepsOrdinaryFlags(String flag) {
    assertThat(Secrets.mask(flag)).isEqualTo(flag);
    assertThat(Secrets.isMasked(flag)).isFalse();
  }

  @Test
  void maskFlagsIn_findsEachFlagsEnd() {
    assertThat(Secrets.maskFlagsIn("# VM options: -Xmx1g -Da.token=abc -Db=c"))
        .isEqualTo("# VM options: -Xmx1g -Da.token=*** -Db=c");
    assertThat(Secrets.maskFlagsIn("run '--jvm-arg=-Dpassword=a b'\\''c' --seed 1"))
        .isEqualTo("run '--jvm-arg=-Dpassword=***' --seed 1");
    assertThat(Secrets.maskFlagsIn("run \"--jvm-arg=-Dpassword=a \"\"b\"^%\"c\" --seed 1"))
        .isEqualTo("run \"--jvm-arg=-Dpassword=***\" --seed 1");
  }

  @Test
  void hide_findsTheValuesWithoutTheirNames() {
    Secrets secrets = Secrets.in(List.of("-Dpin=1", "-Ddb=x://app:hunter2@h", "-Dtoken=a b c"));
    assertThat(secrets.hide("1 login with hunter2 and a b c: -Dpin=1"))
        .isEqualTo("1 login with *** and ***: -Dpin=***");
  }

  @Property(seed = "12", tries = 300)
  void mask_ofAnyPassword_isTheSame(
      @ForAll @CharRange(from = ' ', to = '~') @StringLength(min = 6, max = 30) String password) {
    assertThat(Secrets.mask("-Ddb.password=" + password)).isEqualTo("-Ddb.password=***");
    String once = Secrets.mask("-javaagent:a.jar=token=" + password);
    assertThat(Secrets.mask(once)).isEqualTo(once);
  }
}
