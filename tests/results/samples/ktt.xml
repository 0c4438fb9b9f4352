<?xml version="1.0"?>
<TuningData>
	<Metadata ComputeApi="OpenCL" Device="Example GPU" KttVersion="2.2.0" Platform="Example" TimeUnit="Microseconds" />
	<Results>
		<KernelResult KernelName="k" Status="Ok" TotalDuration="400" CompilationOverhead="9000">
			<Configuration>
				<Pair ValueType="UnsignedInt" Name="GROUP" Value="32" />
				<Pair ValueType="Bool" Name="PAD" Value="false" />
				<Pair ValueType="String" Name="T" Value="T half" />
			</Configuration>
			<ComputationResults />
		</KernelResult>
		<KernelResult KernelName="k" Status="Ok" TotalDuration="250" CompilationOverhead="9000">
			<Configuration>
				<Pair ValueType="UnsignedInt" Name="GROUP" Value="64" />
				<Pair ValueType="Bool" Name="PAD" Value="true" />
				<Pair ValueType="String" Name="T" Value="T half" />
			</Configuration>
			<ComputationResults />
		</KernelResult>
		<KernelResult KernelName="k" Status="ValidationFailed" TotalDuration="100" CompilationOverhead="9000">
			<Configuration>
				<Pair ValueType="UnsignedInt" Name="GROUP" Value="128" />
				<Pair ValueType="Bool" Name="PAD" Value="true" />
				<Pair ValueType="String" Name="T" Value="T half" />
			</Configuration>
			<ComputationResults />
		</KernelResult>
	</Results>
</TuningData>
