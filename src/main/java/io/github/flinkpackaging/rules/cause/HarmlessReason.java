package io.github.flinkpackaging.rules.cause;

/** Why a suspected cause is no fault. */
public enum HarmlessReason implements Suppression.Reason {
    FOLLOWS_FROM_ANOTHER("the fix of another finding mends it too"),
    LEFT_OUT_ON_PURPOSE("the build picks what each jar holds, and this jar does not use it"),
    MAY_BE_DEPLOYED("the deployment adds jars that could not be read, and it may be among them"),
    NOT_NEEDED("it is no connector that the job takes from the cluster"),
    SURVIVED("the job asks for it in a try block, and goes on without it"),
    NEVER_LOADED("no code that the job reaches loads that file"),
    ONLY_OTHER_VALUES("the jar's file has all of its keys"),
    BETTER_LOST("registering it would break the job, which does not use it");

    private final String because;

    HarmlessReason(String because) {
        this.because = because;
    }

    @Override
    public String because() {
        return because;
    }
}
